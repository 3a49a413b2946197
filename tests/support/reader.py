"""Reading a window as a user would, to find the words that were not translated."""

from PySide6.QtWidgets import QComboBox, QLabel, QMenu, QWidget

from royaltable.games.fate.state import Campaign
from royaltable.storage.settings.library import load_library
from tests.support import pseudo
from tests.support.app import pixels, settle


class Reader:
    """Gathers every word that is painted, or offered to a pointer or a screen reader."""

    def __init__(self):
        self.texts = set()
        self.written = {"Game night", *pseudo.written_in(list(load_library().settings.values()))}

    def follow(self, session):
        self.written |= {*pseudo.written_in(session.state), *session.log.names.values()}
        if isinstance(session.state, Campaign):
            self.written |= set(map(session.state.short_name, session.state.everyone))

    def read(self, window):
        settle()
        for widget in [window, *window.findChildren(QWidget)]:
            if isinstance(widget, QMenu):
                widget.aboutToShow.emit()
                self.texts |= {text for entry in widget.actions() for text in (entry.text(), entry.toolTip())}
                widget.aboutToHide.emit()
            elif widget.isVisible():
                self.texts |= {widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()}
                self.texts |= {widget.windowTitle(), widget.property("placeholderText") or ""}
                if isinstance(widget, QLabel):
                    self.texts.add(widget.text())
                if isinstance(widget, QComboBox):
                    self.texts |= set(map(widget.itemText, range(widget.count())))
                if widget.isWindow():
                    pixels(widget)

    def english(self):
        assert len(self.texts) > 20
        return pseudo.english_in(self.texts, self.written)
