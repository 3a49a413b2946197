"""On a Mac, Option and a key types a character, such as # or @. A text box gets it before any shortcut."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

OPTION_TYPES = sys.platform == "darwin"
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


def leave_option_to_text_boxes(window: QWidget) -> None:
    if OPTION_TYPES:
        window.installEventFilter(_OptionKey(window))


class _OptionKey(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # An offer that the focused widget passed over rises to its window.
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
            return False
        held, focus = event.modifiers(), QApplication.focusWidget()
        option = held & Qt.KeyboardModifier.AltModifier and not held & _COMMAND_KEYS
        if option and focus and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
            event.accept()
            return True
        return False
