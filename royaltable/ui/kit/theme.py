"""Puts the chosen theme and text size into effect for the whole application."""

from collections.abc import Callable
from functools import partial
from string import Template
from weakref import WeakKeyDictionary

from PySide6 import __version_info__
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPalette
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from royaltable.paths import RESOURCES
from royaltable.storage.preferences import Preferences
from royaltable.ui.kit.paint.canvas import Canvas
from royaltable.ui.kit.paint.colours import HOUSE_ACCENT, Colours, Tone, palette
from royaltable.ui.kit.paint.type import BODY, Type, font


class Appearance:
    dark: bool = True
    high_contrast: bool = False
    text_scale: float = 1.0
    animations: bool = True
    sheet: str = ""


look = Appearance()
_Limit = Callable[[QWidget, int], None]
_limits: WeakKeyDictionary[QWidget, dict[_Limit, Callable[[], int]]] = WeakKeyDictionary()
_accents: WeakKeyDictionary[QWidget, str] = WeakKeyDictionary()

SCROLL_BAR = 10
"""Its thickness, at any text size."""

_KNOWS_CONTRAST = __version_info__ >= (6, 10)

_Role = QPalette.ColorRole
_ROLES: dict[_Role, Tone] = {
    _Role.Window: "window",
    _Role.WindowText: "text",
    _Role.Base: "card",
    _Role.AlternateBase: "panel",
    _Role.Text: "text",
    _Role.PlaceholderText: "muted",
    _Role.Button: "raised",
    _Role.ButtonText: "text",
    _Role.Highlight: "gold",
    _Role.HighlightedText: "on_gold",
    _Role.Link: "gold_text",
    _Role.ToolTipBase: "raised",
    _Role.ToolTipText: "text",
}


def apply(preferences: Preferences) -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    look.high_contrast = _system_wants_contrast()
    look.dark = _system_is_dark() if preferences.theme == "system" else preferences.theme == "dark"
    look.text_scale = preferences.text_size / 100
    look.animations = preferences.animations

    tones = tones_for(HOUSE_ACCENT)
    roles = QPalette(tones["raised"], tones["window"])
    for role, tone in _ROLES.items():
        roles.setColor(role, tones[tone])
    roles.setColor(QPalette.ColorGroup.Disabled, _Role.Text, tones["muted"])
    app.setPalette(roles)
    app.setFont(font(sized(BODY)))
    QToolTip.setPalette(roles)
    sheet = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
    values: dict[str, object] = {tone: colour.name() for tone, colour in tones.items()}
    look.sheet = sheet.substitute(values, size=sized(BODY).size, bar=SCROLL_BAR)
    for widget in app.allWidgets():
        if widget.styleSheet():
            dress(widget)
        for limit, length in _limits.get(widget, {}).items():
            limit(widget, length())
        app.sendEvent(widget, QEvent(QEvent.Type.StyleChange))


def dress(widget: QWidget) -> None:
    """For a widget that Qt paints, and all in it. A sheet on the application would slow each of ours too."""
    widget.setStyleSheet(look.sheet)


def follow_system(preferences: Preferences) -> None:
    """Apply the theme again whenever the system's scheme or contrast changes."""
    hints = QGuiApplication.styleHints()
    hints.colorSchemeChanged.connect(lambda _scheme: apply(preferences))
    if _KNOWS_CONTRAST:
        hints.accessibility().contrastPreferenceChanged.connect(lambda _contrast: apply(preferences))


def _system_wants_contrast() -> bool:
    # In a variable, since PySide disowns what it hands out as soon as nothing holds it.
    hints = QGuiApplication.styleHints()
    return (
        _KNOWS_CONTRAST and hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast
    )


def _system_is_dark() -> bool:
    scheme = QGuiApplication.styleHints().colorScheme()
    if scheme == Qt.ColorScheme.Unknown and look.high_contrast:
        # Windows names no scheme in high contrast. An empty palette brings back the system's own.
        QApplication.setPalette(QPalette())
        return QApplication.palette().window().color().lightnessF() < 0.5
    return scheme != Qt.ColorScheme.Light


def set_accent(window: QWidget, accent: str) -> None:
    if _accents.get(window) != accent:
        _accents[window] = accent
        window.update()


def accent(widget: QWidget | None) -> str:
    """That of the widget's window, or of the window that a dialog belongs to."""
    while widget is not None:
        window = widget.window()
        if found := _accents.get(window):
            return found
        widget = window.parentWidget()
    return HOUSE_ACCENT


def colours(widget: QWidget) -> Colours:
    return tones_for(accent(widget))


def tones_for(accent: str) -> Colours:
    return palette(look.dark, accent, look.high_contrast)


def sized(style: Type) -> Type:
    return style.scaled(look.text_scale)


def px(length: float) -> int:
    """A length that grows with the text size."""
    return round(length * look.text_scale)


def bound(widget: QWidget, limit: _Limit, length: float | Callable[[], int]) -> None:
    """Set a limit such as `QWidget.setFixedWidth`, now and whenever the text size changes.

    A number goes through `px`. A function must not hold the widget, which could then never be freed.
    """
    measure = length if callable(length) else partial(px, length)
    _limits.setdefault(widget, {})[limit] = measure
    limit(widget, measure())


def painting(widget: QWidget) -> Canvas:
    """For a `with` block, which ends the painter."""
    return Canvas(QPainter(widget), colours(widget), look.text_scale)
