"""The few questions that deserve a dialog. None blocks: each calls back."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from pathlib import Path
from typing import Protocol, runtime_checkable

from PySide6 import QtCore, QtWidgets
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QDialog, QWidget

from royaltable.errors import PlainError
from royaltable.messages import tr
from royaltable.storage import last_folder
from royaltable.storage.file_names import free_path, safe_stem
from royaltable.ui.kit.displays import display_of
from royaltable.ui.kit.paint.type import HEADING
from royaltable.ui.kit.theme import look, px
from royaltable.ui.kit.widgets.button import Button, ButtonKind, Do
from royaltable.ui.kit.widgets.fields import Draft, Line, commit_typing
from royaltable.ui.kit.widgets.focus import tab
from royaltable.ui.kit.widgets.label import paragraph
from royaltable.ui.kit.widgets.latin_keys import latin_key
from royaltable.ui.kit.widgets.layout import STRETCH, Item, column, row
from royaltable.ui.kit.widgets.speech import announce
from royaltable.ui.kit.widgets.typed import report_change, typing_of


@runtime_checkable
class HidesSecrets(Protocol):
    def escape(self) -> None: ...


class Dialog(QDialog):
    """A title, some content and a row of buttons. Enter presses the gold one, and Esc puts it away."""

    subject = ""
    """What it is about, where its title does not say. Half-typed text comes back only for the same."""

    def __init__(self, parent: QWidget | None, title: str, *items: Item, width: int = 460) -> None:
        super().__init__(parent.window() if parent else None)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.problem = paragraph(tone="bad")
        self.buttons = row(STRETCH)
        self._width, self._text_scale = width, look.text_scale
        self._grown = QSize(), QSize()
        """The size that the last change of text size called for, and the size that it got."""
        self._gold: Button | None = None
        heading = paragraph(title, HEADING, "text")
        column(heading, *items, self.problem, 2, self.buttons, gap=10, margin=20, on=self)
        self.problem.hide()

    def add_button(self, text: str, on_click: Do, kind: ButtonKind = "plain") -> Button:
        button = Button(text, on_click, kind)
        self.buttons.addWidget(button)
        if kind == "gold":
            self._gold = button
        return button

    def attempt(self, action: Do) -> None:
        """Close if `action` goes through. If it raises a plain error, show that and stay open."""
        try:
            action()
        except PlainError as error:
            self.complain(str(error))
        else:
            self.accept()

    def complain(self, text: str) -> None:
        self.problem.set(text)
        self.problem.setVisible(bool(text))
        announce(text, self)
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))

    def present(self, focus: QWidget | None = None) -> None:
        room = display_of(self).availableSize()
        width = min(max(px(self._width), self.buttons.sizeHint().width() + 40), room.width())
        self.resize(width, min(self.heightForWidth(width), room.height() - 40))
        if typing := typing_of(self):
            for box in self._boxes():
                if left := typing.set_aside.pop(self._place_of(box), None):
                    box.setText(left.text)
        self.open()
        (focus or self).setFocus()

    def put_away(self) -> None:
        """Close, keeping what is half typed for the next time. Only Cancel drops it."""
        commit_typing(self)
        if typing := typing_of(self):
            for box in self._boxes():
                if unsaved := box.unsaved():
                    typing.set_aside[self._place_of(box)] = unsaved
        self.reject()

    def done(self, result: int) -> None:
        commit_typing(self)
        for box in self._boxes():
            box.passing = True
        report_change(self)
        super().done(result)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.isVisible():
            growth, self._text_scale = look.text_scale / self._text_scale, look.text_scale
            if growth != 1:
                self._grow(growth)
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible():
            self.put_away()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if latin_key(event) == Qt.Key.Key_H and isinstance(owner := self.parent(), HidesSecrets):
            owner.escape()
        elif event.key() == Qt.Key.Key_Escape:
            self.put_away()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self._gold and not event.isAutoRepeat():
            self._gold.click()

    def focusNextPrevChild(self, next: bool) -> bool:
        return tab(self, next)

    def _grow(self, growth: float) -> None:
        """As far as its display allows. Growing and shrinking again brings it back to its size."""
        room = display_of(self).availableGeometry().adjusted(0, 32, 0, -8)
        wanted, got = self._grown
        wanted = (wanted if got == self.size() else self.size()) * growth
        self.resize(wanted.boundedTo(room.size()))
        self._grown = wanted, self.size()
        place = self.geometry()
        place.moveRight(min(place.right(), room.right()))
        place.moveBottom(min(place.bottom(), room.bottom()))
        self.setGeometry(place)

    def _boxes(self) -> list[Line | Draft]:
        return [*self.findChildren(Line), *self.findChildren(Draft)]

    def _place_of(self, box: Line | Draft) -> Hashable:
        return self.windowTitle(), self.subject, box.accessibleName(), box.given


def inform(parent: QWidget | None, title: str, text: str) -> Dialog:
    dialog = Dialog(parent, title, paragraph(text, tone="text"))
    dialog.add_button(tr("OK"), dialog.accept, "gold")
    dialog.present()
    return dialog


def choose(parent: QWidget | None, title: str, text: str, options: Mapping[str, Do]) -> Dialog:
    """Offer Cancel and each option. The last is gold."""
    dialog = Dialog(parent, title, paragraph(text, tone="text"))
    dialog.add_button(tr("Cancel"), dialog.reject, "quiet")
    for place, (words, action) in enumerate(options.items(), 1):
        dialog.add_button(
            words, partial(dialog.attempt, action), "gold" if place == len(options) else "plain"
        )
    dialog.present()
    return dialog


def ask_text(
    parent: QWidget,
    title: str,
    prompt: str,
    verb: str,
    then: Callable[[str], object],
    text: str = "",
    limit: int | None = None,
    *,
    passing: bool = False,
) -> Dialog:
    """If `then` raises a plain error, the dialog shows it and keeps the text. See `Line` for `passing`."""
    box = Line(title, text=text, limit=limit, passing=passing)
    box.setPlaceholderText("")
    box.selectAll()
    dialog = Dialog(parent, title, paragraph(prompt), box)
    dialog.subject = prompt
    dialog.add_button(tr("Cancel"), dialog.reject, "quiet")
    dialog.add_button(verb, partial(dialog.attempt, lambda: then(box.text())), "gold")
    dialog.present(box)
    return dialog


def path_to_save(parent: QWidget, title: str, name: str, kind: str, suffix: str) -> Path | None:
    start = str(_start_folder() / (safe_stem(name) + suffix))
    chosen, _ = QtWidgets.QFileDialog.getSaveFileName(parent, title, start, f"{kind} (*{suffix})")
    if not chosen:
        return None
    path = Path(chosen)
    last_folder.remember(path.parent)
    if path.suffix.lower() == suffix:
        return path
    # The dialog asked about replacing the name as typed, not the name with its suffix.
    return free_path(path.parent, path.name, suffix)


def path_to_open(parent: QWidget, title: str, kind: str, suffix: str) -> Path | None:
    kinds = f"{kind} (*{suffix});;{tr('All files')} (*)"
    chosen, _ = QtWidgets.QFileDialog.getOpenFileName(parent, title, str(_start_folder()), kinds)
    if not chosen:
        return None
    last_folder.remember(Path(chosen).parent)
    return Path(chosen)


def _start_folder() -> Path:
    places = QtCore.QStandardPaths
    documents = Path(places.writableLocation(places.StandardLocation.DocumentsLocation))
    return last_folder.recall() or (documents if documents.is_dir() else Path.home())
