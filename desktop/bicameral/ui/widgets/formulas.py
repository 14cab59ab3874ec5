"""Finds LaTeX formulas in Markdown, and draws them. Prices and shell variables are left alone."""

import math
import re
import threading
from collections.abc import Iterable
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

LONGEST, MOST_LINES, MOST_KEPT = 1500, 40, 1000
_SIZE = 24  # of the font that outlines are kept at
_AXIS = 0.15  # in ems above the baseline: where Qt puts the middle of an inline image
_LARGEST_EMS = 100

_DOLLARS = r"(?<![A-Za-z\d$])(?:\$\$(?P<wide>[^$`]+)\$\$|\$(?!\s)(?P<tex>[^$`\n]+)(?<![\s\\])\$)"
_INLINE = re.compile(
    rf"{_DOLLARS}(?![A-Za-z\d$])|\\\((?P<round>.+?)\\\)|\\\[(?P<square>.+?)\\\]", re.DOTALL
)
_SIGN = re.compile(r"[\\^_=]")
_PROSE = re.compile(r"\s[^\W\d]{2}|[^\W\d]{2}\s|^\W*$|[-–/,(]$")
_CLOSERS = {"$$": "$$", "\\[": "\\]"}
_NOT_IN_THE_FONT = re.compile("[\u0590-\u1cff\u2e80-\ud7ff]")


class Formula(NamedTuple):
    tex: str
    display: bool  # on a line of its own


class FormulaOutline(NamedTuple):
    """In ems."""

    svg: bytes
    width: float
    above: float  # the baseline
    below: float


outlines: dict[Formula, FormulaOutline | None] = {}  # None where the source cannot be drawn
_typesetting = threading.Lock()


def add_rules(parser: MarkdownIt) -> None:
    """The tokens are `formula` and `formula_block`, with a Formula in `meta`."""
    parser.inline.ruler.before("escape", "formula", _inline)
    parser.block.ruler.before("fence", "formula_block", _block, {"alt": ["paragraph", "list"]})


def typeset(formulas: Iterable[Formula]) -> None:
    """Fills in `outlines`. It takes too long for the window's thread."""
    with _typesetting:
        for formula in formulas:
            if formula not in outlines:
                outlines[formula] = _outline(formula)
        for old in list(outlines)[:-MOST_KEPT]:
            del outlines[old]


def draw(outline: FormulaOutline, em: float, color: QColor, pixel_ratio: float) -> QImage:
    half = max(outline.above - _AXIS, outline.below + _AXIS)
    scale = em * pixel_ratio
    size = (math.ceil(outline.width * scale), math.ceil(2 * half * scale))
    image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    top, height = half + _AXIS - outline.above, outline.above + outline.below
    with QPainter(image) as painter:
        area = QRectF(0, top * scale, outline.width * scale, height * scale)
        QSvgRenderer(QByteArray(outline.svg)).render(painter, area)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(image.rect(), color)
    image.setDevicePixelRatio(pixel_ratio)
    return image


def _outline(formula: Formula) -> FormulaOutline | None:
    from ziamath.config import config
    from ziamath.zmath import Latex

    if _NOT_IN_THE_FONT.search(formula.tex):
        return None
    config.svg2 = False  # Qt does not draw its symbols
    tex = re.sub(r"\\tag\{([^{}]*)\}", r"\\qquad(\1)", formula.tex)
    tex = re.sub(r"(\\(?:begin|end))\{aligned\}", r"\1{align*}", tex)
    try:
        drawn = Latex(tex, size=_SIZE, inline=not formula.display)
        _, top, width, height = (float(n) / _SIZE for n in drawn.svgxml().attrib["viewBox"].split())
        svg = drawn.svg().encode()
    except Exception:  # bad LaTeX can make it raise nearly anything
        return None
    is_drawable = min(width, height) > 0 and max(width, height, abs(top)) < _LARGEST_EMS
    return FormulaOutline(svg, width, -top, height + top) if is_drawable else None


def _inline(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] not in "$\\":
        return False
    found = _INLINE.match(state.src, state.pos, min(state.posMax, state.pos + LONGEST))
    if not found or not (kind := found.lastgroup):
        return False
    tex = found[kind]
    if kind != "round" and not _SIGN.search(tex) and (kind == "square" or _PROSE.search(tex)):
        return False
    if not silent:
        token = state.push("formula", "", 0)
        token.content = found[0]
        token.meta["formula"] = Formula(tex.strip(), kind in ("wide", "square"))
    state.pos = found.end()
    return True


def _block(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Read before its lines can be taken for a list or a heading's underline."""

    def line(number: int) -> str:
        return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]].strip()

    if not (closer := _CLOSERS.get(line(first)[:2])) or state.is_code_block(first):
        return False
    source = ""
    for last in range(first, min(end, first + MOST_LINES)):
        source += line(last) + "\n"
        if closer in source[2:]:
            break
    tex, closed, rest = source[2:].partition(closer)
    is_bare = not _SIGN.search(tex) and (closer != "$$" or _PROSE.search(tex.strip()))
    if not closed or rest.strip() or len(tex) > LONGEST or is_bare:
        return False
    if not silent:
        token = state.push("formula_block", "", 0)
        token.content, token.meta["formula"] = source.strip(), Formula(tex.strip(), True)
        state.line = last + 1
    return True
