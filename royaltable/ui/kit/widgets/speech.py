"""What screen readers are told beyond names: the roles of our own widgets, and news."""

from PySide6 import QtGui, QtWidgets
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget


class Described(QWidget):
    """To a screen reader it is a group if it holds widgets, and otherwise a text: its accessible name."""


def give_roles() -> None:
    """Qt calls any plain widget a Client, which some readers skip."""
    QtGui.QAccessible.installFactory(_interface)
    # The first asking has Qt look for a screen reader on another thread, which can go on while a game loads.
    listening()


def listening() -> bool:
    return QtGui.QAccessible.isActive()


def announce(text: str, source: QWidget | None = None) -> None:
    """Have it spoken without moving the focus. Qt's Alert would only play a sound, and only on Windows."""
    if text and listening() and (speaker := source.window() if source else QApplication.activeWindow()):
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(speaker, text))


def _interface(class_name: str, widget: QObject) -> "QtGui.QAccessibleInterface | None":
    if class_name != Described.__name__ or not isinstance(widget, Described):
        return None
    roles = QtGui.QAccessible.Role
    holds_widgets = widget.layout() is not None or widget.findChild(QWidget) is not None
    return QtWidgets.QAccessibleWidget(widget, roles.Grouping if holds_widgets else roles.StaticText)
