"""Markdown to the subset of HTML that Qt draws, with raw HTML escaped and images left unloaded."""

import html
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline.state_inline import Delimiter, StateInline
from markdown_it.token import Token

from bicameral.ui import theme
from bicameral.ui.widgets import formulas

LONGEST_HIGHLIGHTED_CODE = 6000  # colouring more would stall the window
CHECK_BOXES = {"[ ] ": "☐ ", "[x] ": "☑ ", "[X] ": "☑ "}

_BOLD_BEFORE_PARTICLE = re.compile(r"(?<=[^\w\s*])\*\*(?=[가-힣])")


def to_html(
    markdown: str, *, keep_line_breaks: bool = True, found: list[formulas.Formula] | None = None
) -> str:
    """Formulas are added to `found`. One that is typeset becomes the image "formula:ITS_INDEX"."""
    rendered: str = _parser(keep_line_breaks).render(markdown, {"formulas": found})
    return rendered.rstrip()


def stylesheet() -> str:
    roles = ("accent", "muted", "hover", "border", "outline")
    return """
        a {{ color: {accent}; }}
        p, ul, ol {{ margin-top: 0; margin-bottom: 8px; }}
        li ul, li ol {{ margin-bottom: 0; }}
        hr {{ background-color: {outline}; }}
        p, li {{ line-height: 115%; }}
        h1 {{ font-size: x-large; }}
        h2 {{ font-size: large; }}
        h3, h4, h5, h6 {{ font-size: medium; }}
        h1, h2, h3, h4, h5, h6 {{ font-weight: 600; margin-top: 14px; margin-bottom: 6px; }}
        blockquote {{ color: {muted}; margin: 0 0 0 12px; }}
        code, pre {{ font-family: "DejaVu Sans Mono", Menlo, Consolas, monospace; }}
        code {{ background-color: {hover}; }}
        pre {{ white-space: pre-wrap; margin: 0; }}
        table {{ border-collapse: collapse; margin-top: 8px; margin-bottom: 8px; }}
        th, td {{ border: 1px solid {border}; padding: 5px 8px; }}
        th {{ background-color: {hover}; }}
        td.code {{ background-color: {hover}; padding: 8px; }}
        td.quote {{ border: none; border-left: 3px solid {outline}; padding: 2px 0; }}
    """.format(**{role: theme.color(role).name() for role in roles})


@cache
def _parser(keep_line_breaks: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "breaks": keep_line_breaks})
    parser.enable(["table", "strikethrough"])
    parser.add_render_rule("image", _image_as_link)
    parser.add_render_rule("fence", _code_block)
    parser.add_render_rule("code_block", _code_block)
    parser.add_render_rule("th_open", _cell)
    parser.add_render_rule("td_open", _cell)
    parser.add_render_rule("blockquote_open", _quote)
    parser.add_render_rule("blockquote_close", _quote)
    parser.inline.ruler.before("emphasis", "korean_bold", _bold_before_particle)
    parser.core.ruler.before("inline", "check_boxes", _check_boxes)
    formulas.add_rules(parser)
    parser.add_render_rule("formula", _formula)
    parser.add_render_rule("formula_block", _formula)
    return parser


def _formula(_: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    token, found = tokens[index], env["formulas"]
    shown = html.escape(token.content)
    if found is not None:
        found.append(token.meta["formula"])
        if formulas.outlines.get(found[-1]):
            shown = f'<img src="formula:{len(found) - 1}" style="vertical-align: middle">'
    if token.type == "formula":
        return shown
    return f'<p align="center" style="line-height: 100%">{shown}</p>'


def _bold_before_particle(state: StateInline, silent: bool) -> bool:
    """CommonMark will not end bold between punctuation and a letter, as in **서울(수도)**은."""
    if silent or not _BOLD_BEFORE_PARTICLE.match(state.src, state.pos):
        return False
    for _ in range(2):
        state.push("text", "", 0).content = "*"
        place = len(state.tokens) - 1
        state.delimiters.append(Delimiter(ord("*"), 2, place, end=-1, open=True, close=True))
    state.pos += 2
    return True


def _check_boxes(state: StateCore) -> None:
    for opening, words in zip(state.tokens, state.tokens[2:], strict=False):
        if opening.type == "list_item_open" and words.type == "inline":
            start = words.content[:4]
            words.content = CHECK_BOXES.get(start, start) + words.content[4:]


def _cell(_: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    """Qt drops a cell's borders if it has a style of its own."""
    side = str(tokens[index].attrGet("style") or "left").removeprefix("text-align:")
    return f'<{tokens[index].tag} align="{side}">'


def _quote(_: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    """Only a cell can have a bar, and only the outermost gets one: nested tables are slow."""
    is_outermost = tokens[index].level == 0
    if tokens[index].nesting > 0:
        return '<table><tr><td class="quote">' * is_outermost + "<blockquote>"
    return "</blockquote>" + "</td></tr></table>" * is_outermost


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
