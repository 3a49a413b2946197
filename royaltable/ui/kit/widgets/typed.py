"""Keeping track of text that has been typed into a window and is not saved yet."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple, Protocol
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from royaltable.messages import tr

_TYPING, _OWNER = "typing", "owner"


class Unsaved(NamedTuple):
    box: str
    text: str
    due: bool = False
    """Whether it is about to be saved, with nothing more asked of the user."""


class SavesItself(Protocol):
    typing: bool

    def finish(self) -> None: ...


class Tag(QObject):
    """Marks its parent as a box whose text must not be lost."""

    def __init__(self, box: QWidget, unsaved: Callable[[], Unsaved | None]) -> None:
        super().__init__(box)
        self.box, self.unsaved = box, unsaved
        self.saver: SavesItself | None = None
        _every_tag[self] = None

    def placed(self, unsaved: Unsaved) -> Unsaved:
        """With the name of the box's owner, if it has one."""
        for holder in _holders(self.box):
            if owner := holder.property(_OWNER):
                return unsaved._replace(box=tr("{box} of {owner}", box=unsaved.box, owner=owner))
        return unsaved

    def is_in(self, root: QObject) -> bool:
        return root in _holders(self)


# Every click asks for them, and searching a window's children would take a tenth of its time.
_every_tag: WeakKeyDictionary[Tag, None] = WeakKeyDictionary()


class Typing(QObject):
    """A main window's, which its dialogs share."""

    changed = Signal()
    finished = Signal()
    """A run of typing in one box is over."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window, objectName=_TYPING)
        self._window = window
        self.set_aside: dict[Hashable, Unsaved] = {}
        """From dialogs that were put away, until they are opened again."""
        self._abandoned: list[Unsaved] = []

    def unsaved(self) -> list[Unsaved]:
        return [*unsaved_in(self._window), *self.set_aside.values()]

    def abandon(self) -> None:
        """The user has agreed to close without what is unsaved at this moment."""
        commit_typing(self._window)
        self._abandoned = self.unsaved()

    @property
    def at_risk(self) -> bool:
        return any(unsaved not in self._abandoned for unsaved in self.unsaved())


def unused(name: str, text: str, given: str) -> Unsaved | None:
    """What a box holds for a button to use, unless that is nothing or only what it was `given`."""
    return Unsaved(name, text) if text != given and text.strip() else None


def name_owner(holder: QWidget, name: str) -> None:
    """Tell its boxes from those of the same names elsewhere. The status line shows it, so no secret."""
    holder.setProperty(_OWNER, name)


def typing_of(widget: QObject | None) -> Typing | None:
    for holder in _holders(widget):
        if isinstance(typing := getattr(holder, _TYPING, None), Typing):
            return typing
    return None


def report_change(widget: QWidget) -> None:
    if typing := typing_of(widget):
        typing.changed.emit()


def unsaved_in(root: QWidget) -> list[Unsaved]:
    return [tag.placed(unsaved) for tag in _tags() if (unsaved := tag.unsaved()) and tag.is_in(root)]


def commit_typing(window: QWidget) -> None:
    """Save what is typed, ahead of a click, a shortcut or closing, which need not move the focus."""
    QGuiApplication.inputMethod().commit()
    for tag in _tags():
        if tag.saver and tag.saver.typing and tag.is_in(window):
            tag.saver.finish()


def boxes_in(window: QWidget) -> list[QWidget]:
    """Those in sight, and not those of its dialogs."""
    boxes = (tag.box for tag in _tags())
    return [box for box in boxes if box.isVisible() and box.window() is window]


def as_document(texts: Iterable[Unsaved]) -> str:
    return "\n".join(f"[{unsaved.box}]\n{unsaved.text}\n" for unsaved in texts)


def _holders(thing: QObject | None) -> Iterator[QObject]:
    """It, and then each thing that it is inside."""
    while thing is not None:
        yield thing
        thing = thing.parent()


def _tags() -> Iterator[Tag]:
    return filter(isValid, list(_every_tag))
