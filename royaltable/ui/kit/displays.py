"""Finding a window's display."""

from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget


def display_of(widget: QWidget) -> QScreen:
    """In place of `QWidget.screen`, whose result PySide6 before 6.12 deletes along with the widget."""
    # A dialog has no place of its own until it is shown, and will open over its parent.
    window = (widget.parentWidget() or widget).window()
    return QGuiApplication.screenAt(window.geometry().center()) or QGuiApplication.primaryScreen()
