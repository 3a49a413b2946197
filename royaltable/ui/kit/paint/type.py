"""Type styles, and fitting text into a space."""

import re
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetricsF, QTextLayout, QTextOption

SERIFS = ["Georgia", "Palatino Linotype", "Noto Serif", "Liberation Serif", "DejaVu Serif"]
_NUMBERED = re.compile(r"(\D+)( \d{1,2})")


class Type(NamedTuple):
    size: int
    """In pixels."""
    bold: bool = False
    serif: bool = False
    italic: bool = False
    caps: bool = False
    struck: bool = False

    @property
    def line_height(self) -> int:
        # Not the font's own, which differs by a sixth between systems and would move every layout.
        return round(self.size * 1.36)

    def scaled(self, factor: float) -> "Type":
        return self if factor == 1 else self._replace(size=max(1, round(self.size * factor)))


TITLE = Type(24, bold=True, serif=True)
HEADING = Type(17, bold=True, serif=True)
LEAD = Type(15)
BODY = Type(13)
STRONG = Type(13, bold=True)
SMALL = Type(12)
CAPTION = Type(11, caps=True)


class Run(NamedTuple):
    """Text broken into lines, each with its width."""

    lines: tuple[tuple[str, float], ...]
    whole: bool
    """False if something was left out."""
    splits_a_word: bool = False


class Block(NamedTuple):
    """Text as it is to be drawn in a box."""

    run: Run
    style: Type
    narrow: float
    """The share of their width that its letters keep."""
    step: int
    """From one line to the next."""
    drop: float
    """From a line's top to its baseline."""


@lru_cache(maxsize=256)
def font(style: Type) -> QFont:
    face = QFont()
    if style.serif:
        face.setFamilies(SERIFS)
        face.setStyleHint(QFont.StyleHint.Serif)
    face.setPixelSize(style.size)
    face.setWeight(QFont.Weight.DemiBold if style.bold else QFont.Weight.Normal)
    face.setItalic(style.italic)
    face.setStrikeOut(style.struck)
    # Unhinted widths stay true when the table screen or a printer scales them.
    face.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    if style.caps:
        face.setCapitalization(QFont.Capitalization.AllUppercase)
        face.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 108)
    return face


@lru_cache(maxsize=256)
def metrics(style: Type) -> QFontMetricsF:
    return QFontMetricsF(font(style))


@lru_cache(maxsize=4096)
def text_width(text: str, style: Type) -> float:
    return max(map(metrics(style).horizontalAdvance, text.split("\n")))


@lru_cache(maxsize=4096)
def fit(text: str, style: Type, width: int, lines: int = 1) -> Run:
    """Wrap text to `width`, ending in "…" if it needs more than `lines` lines (0 for no limit)."""
    if "\n" not in text and text_width(text, style) <= width:
        return Run(((text, text_width(text, style)),), whole=True)
    rows = [text.replace("\n", " ")] if lines == 1 else _wrap(text, style, width)
    splits_a_word = _count_words(" ".join(rows)) > _count_words(text)
    whole = True
    if lines:
        rest = _after(rows[: lines - 1], text) if len(rows) > lines else "".join(rows[lines - 1 :])
        last = _elided(rest, style, width)
        whole = last == rest
        rows[lines - 1 :] = [last] if rest else []
    return Run(tuple((row, text_width(row, style)) for row in rows), whole, splits_a_word)


@lru_cache(maxsize=4096)
def block_of(
    text: str,
    style: Type,
    width: float,
    height: int,
    lines: int,
    smallest: int | None,
    leading: int | None,
    narrowest: float,
) -> Block:
    """Shrink and then narrow it until it fits, as `Canvas.text` describes."""
    narrow = 1.0
    while True:
        step = leading or style.line_height
        room = max(1, height // step)
        run = fit(text, style, int(width / narrow + 0.5), min(lines or room, room))
        if run.whole and not run.splits_a_word:
            break
        if smallest is not None and style.size > smallest:
            style = style._replace(size=max(smallest, style.size - 1 - style.size // 24))
        elif narrow > narrowest:
            narrow = max(narrowest, narrow - 0.05)
        else:
            break
    return Block(run, style, narrow, step, (step + metrics(style).capHeight()) / 2)


def _elided(text: str, style: Type, width: int) -> str:
    """A name keeps its number, which is all that tells it from its fellows."""
    numbered = _NUMBERED.fullmatch(text) if text_width(text, style) > width else None
    words, number = numbered.groups() if numbered else (text, "")
    room = width - text_width(number, style)
    return metrics(style).elidedText(words, Qt.TextElideMode.ElideRight, room) + number


def _count_words(text: str) -> int:
    """A line may end at a hyphen, as in a double name."""
    return len(text.replace("-", " ").split())


def _after(rows: list[str], text: str) -> str:
    """The rest, on one line. Joining its rows would put a space where a word was broken."""
    for row in filter(None, rows):
        text = text.partition(row)[2]
    return " ".join(text.split())


def _wrap(text: str, style: Type, width: int) -> list[str]:
    text = text.replace("\n", "\u2028")
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout = QTextLayout(text, font(style))
    layout.setTextOption(option)
    layout.beginLayout()
    # Qt counts UTF-16 units, and Python counts characters.
    units = text.encode("utf-16-le", "replace")
    rows = []
    while (line := layout.createLine()).isValid():
        line.setLineWidth(max(width, 1))
        start = 2 * line.textStart()
        rows.append(units[start : start + 2 * line.textLength()].decode("utf-16-le", "replace").rstrip())
    layout.endLayout()
    return rows
