"""Markdown to the subset of HTML that Qt draws, with raw HTML escaped and images left unloaded."""

import html
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from bicameral.ui import theme

LONGEST_HIGHLIGHTED_CODE = 6000  # colouring more would stall the window


def to_html(markdown: str, *, keep_line_breaks: bool = True) -> str:
    rendered: str = _parser(keep_line_breaks).render(markdown)
    return rendered.rstrip()


def stylesheet() -> str:
    names = {role: theme.color(role).name() for role in ("accent", "muted", "hover", "border")}
    return """
        a {{ color: {accent}; }}
        p, ul, ol {{ margin-top: 0; margin-bottom: 8px; }}
        p, li {{ line-height: 115%; }}
        h1 {{ font-size: x-large; }}
        h2 {{ font-size: large; }}
        h3, h4, h5, h6 {{ font-size: medium; }}
        h1, h2, h3, h4, h5, h6 {{ font-weight: 600; margin-top: 14px; margin-bottom: 6px; }}
        blockquote {{ color: {muted}; margin-left: 16px; }}
        code, pre {{ font-family: "DejaVu Sans Mono", Menlo, Consolas, monospace; }}
        code {{ background-color: {hover}; }}
        pre {{ white-space: pre-wrap; margin: 0; }}
        table {{ border-collapse: collapse; margin-top: 8px; margin-bottom: 8px; }}
        th, td {{ border: 1px solid {border}; padding: 5px 8px; }}
        th {{ background-color: {hover}; text-align: left; }}
        td.code {{ background-color: {hover}; padding: 8px; }}
    """.format(**names)


@cache
def _parser(keep_line_breaks: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "breaks": keep_line_breaks})
    parser.enable(["table", "strikethrough"])
    parser.add_render_rule("image", _image_as_link)
    parser.add_render_rule("fence", _code_block)
    parser.add_render_rule("code_block", _code_block)
    return parser


def _image_as_link(_: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    address = html.escape(str(tokens[index].attrGet("src")))
    return f'<a href="{address}">[{html.escape(tokens[index].content) or address}]</a>'


def _code_block(_: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    token = tokens[index]
    language = next(iter(token.info.split()), "")
    code = _highlight(token.content.rstrip("\n"), language, theme.current().dark)
    return f'<table width="100%"><tr><td class="code"><pre>{code}</pre></td></tr></table>'


def _highlight(code: str, language: str, dark: bool) -> str:
    if not language or len(code) > LONGEST_HIGHLIGHTED_CODE:
        return html.escape(code)
    from pygments import highlight

    lexer = _lexer(language)
    if lexer is None:
        return html.escape(code)
    return str(highlight(code, lexer, _formatter(dark))).rstrip("\n")


@lru_cache(maxsize=32)
def _lexer(language: str) -> Any:
    from pygments.lexers import get_lexer_by_name
    from pygments.util import ClassNotFound

    try:
        return get_lexer_by_name(language)
    except ClassNotFound:
        return None


@cache
def _formatter(dark: bool) -> Any:
    from pygments.formatters.html import HtmlFormatter

    return HtmlFormatter(nowrap=True, noclasses=True, style="github-dark" if dark else "default")
