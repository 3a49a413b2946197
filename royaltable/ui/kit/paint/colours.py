"""The one table of colours that both themes come from."""

from functools import lru_cache
from typing import Literal

from PySide6.QtGui import QColor

Tone = Literal[
    "window", "panel", "card", "raised", "hover", "line", "text", "muted", "gold", "on_gold", "gold_text",
    "secret", "secret_text", "good", "bad", "paper", "ink", "accent", "on_accent", "accent_text", "wash",
]  # fmt: skip
Colours = dict[Tone, QColor]

HOUSE_ACCENT = "#a995f0"
READABLE = 4.5
HIGH_CONTRAST = 7.0

_DARK_AND_LIGHT: dict[Tone, tuple[str, str]] = {
    "window": ("#17141f", "#f3eee4"),
    "panel": ("#1e1a29", "#faf7f0"),
    "card": ("#241f32", "#fffdf8"),
    "raised": ("#312a43", "#ece5d8"),
    "hover": ("#3d3454", "#e2d9c8"),
    "line": ("#3f3757", "#d5cbb8"),
    "text": ("#f3ece0", "#261f33"),
    "muted": ("#b0a8c2", "#5d546d"),
    "gold": ("#e6b85c", "#e9b74f"),
    "on_gold": ("#201708", "#201708"),
    "gold_text": ("#e6b85c", "#7a5300"),
    "secret": ("#281f42", "#efe9fc"),
    "secret_text": ("#bfaefc", "#573cb0"),
    "good": ("#7ed6a0", "#14673a"),
    "bad": ("#ff958c", "#ab241c"),
    "paper": ("#f5ecd7", "#fffaec"),
    "ink": ("#261f33", "#261f33"),
}
_IN_HIGH_CONTRAST: dict[Tone, tuple[str, str]] = {
    "window": ("#000000", "#ffffff"),
    "panel": ("#000000", "#ffffff"),
    "card": ("#000000", "#ffffff"),
    "raised": ("#1f1f1f", "#ececec"),
    "hover": ("#2b2b2b", "#e2e2e2"),
    "line": ("#d0d0d0", "#303030"),
    "text": ("#ffffff", "#000000"),
    "muted": ("#e4e4e4", "#242424"),
    "gold_text": ("#ffd46b", "#573a00"),
    "secret_text": ("#d9ceff", "#3d2390"),
    "good": ("#96f0b8", "#074a25"),
    "bad": ("#ffb8b1", "#82100a"),
}


@lru_cache(maxsize=32)
def palette(dark: bool, accent: str, high_contrast: bool = False) -> Colours:
    """A setting may name any accent, so the tones that go with it are worked out, not listed."""
    pairs = _DARK_AND_LIGHT | _IN_HIGH_CONTRAST if high_contrast else _DARK_AND_LIGHT
    least = HIGH_CONTRAST if high_contrast else READABLE
    colours = {tone: QColor(pair[0 if dark else 1]) for tone, pair in pairs.items()}
    fill = QColor(accent) if QColor.isValidColorName(accent) else QColor(HOUSE_ACCENT)
    colours["on_accent"] = QColor("#1c1020")
    colours["accent"] = _readable(fill, colours["on_accent"], QColor("white"), least)
    colours["accent_text"] = _readable(fill, colours["hover"], colours["text"], least)
    colours["wash"] = mix(colours["card"], colours["accent"], 0.14)
    return colours


def mix(base: QColor, other: QColor, share: float) -> QColor:
    return QColor(
        round(base.red() + (other.red() - base.red()) * share),
        round(base.green() + (other.green() - base.green()) * share),
        round(base.blue() + (other.blue() - base.blue()) * share),
    )


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


def contrast(one: QColor, other: QColor) -> float:
    """The WCAG contrast ratio."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: QColor) -> float:
    channels = zip((0.2126, 0.7152, 0.0722), (colour.redF(), colour.greenF(), colour.blueF()), strict=True)
    return sum(w * float(c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4) for w, c in channels)


def _readable(colour: QColor, against: QColor, towards: QColor, least: float) -> QColor:
    steps = (mix(colour, towards, step / 20) for step in range(21))
    return next((step for step in steps if contrast(step, against) >= least), towards)
