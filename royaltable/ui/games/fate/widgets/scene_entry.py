"""The line that adds to a scene. A few letters typed in it bring up those of the cast who match."""

from functools import partial
from typing import Literal

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from royaltable.core.text import PHRASE_LIMIT
from royaltable.games.fate.commands.aspects import AddAspect
from royaltable.games.fate.commands.cast import BringIn
from royaltable.games.fate.commands.opposition import AddFoe
from royaltable.games.fate.commands.zones import AddZone
from royaltable.games.fate.defaults import cast_calls, waits_off_stage
from royaltable.games.fate.state import Move
from royaltable.messages import tr
from royaltable.ui.games.fate.roll_draft import FateHost
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.fields import Entry
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, group, row

Addition = Literal["plain", "hidden", "boost", "zone", "mooks", "foe"]
_MOST_CALLS = 4


class SceneEntry(QWidget):
    def __init__(self, host: FateHost, private: bool) -> None:
        super().__init__()
        self._host, self.private, self._scene = host, private, ""
        self._hidden = host.secrets_hidden
        self.box = Entry(
            tr("Add to the scene"),
            partial(self._add, "plain"),
            tr("New aspect, then Enter"),
            limit=PHRASE_LIMIT,
        )
        additions: dict[Addition, tuple[str, str]] = {
            "hidden": (tr("Hidden"), tr("Add it as an aspect that only you know of")),
            "boost": (tr("Boost"), tr("Add it as a boost for the players")),
            "zone": (tr("Zone"), tr("Add it as a named place")),
            "mooks": (tr("Mooks"), tr("Add it as nameless opposition, such as “4 guards”")),
            "foe": (tr("Villain"), tr("Add it as opposition with a full sheet")),
        }
        buttons = [
            Button(words, partial(self._press, kind), tip=tip, small=True)
            for kind, (words, tip) in additions.items()
        ]
        self._calls = Keyed[str, Button](row(gap=3), lambda _: Button(icon="person", small=True))
        self._offer = group(row(self._calls.layout, STRETCH, gap=0))
        column(self._offer, row((self.box, 1), *buttons, gap=3), gap=3, on=self)
        self.box.textChanged.connect(self._suggest)
        self.box.installEventFilter(self)

    def refresh(self, scene: str) -> None:
        self._scene = scene
        if self._hidden != self._host.secrets_hidden:
            # What was being typed may have been meant for Hidden.
            self._hidden = self._host.secrets_hidden
            self.box.veil(self._hidden)
        self._suggest()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key()
        if pressed not in (Qt.Key.Key_Up, Qt.Key.Key_Down) or not self._calls.widgets:
            return False
        next(iter(self._calls.widgets.values())).setFocus(Qt.FocusReason.TabFocusReason)
        return True

    @property
    def _unseen(self) -> bool:
        return self.private and waits_off_stage(self._host.state, self._scene)

    def _suggest(self) -> None:
        host = self._host
        found = [] if host.secrets_hidden else cast_calls(host.state, self._scene, self.box.text())
        found = found[:_MOST_CALLS]
        for button, (foe, mooks) in zip(self._calls.sync(foe.id for foe, _ in found), found, strict=True):
            name = f"{foe.name} ×{mooks or foe.mooks}" if foe.is_mook else foe.name
            button.set(tr("Bring in {name}", name=name), tip=tr("From the cast. Up, then Enter, picks it."))
            move = BringIn(character=foe.id, scene=self._scene, hidden=self._unseen, mooks=mooks)
            host.bind(button, move, partial(self._make, move))
        self._offer.setVisible(bool(found))

    def _press(self, kind: Addition) -> None:
        if self.box.text().strip():
            self._make(self._move(kind, self.box.text()))
        else:
            self._host.notify(tr("Type its name in the box first."))
            self.box.setFocus()

    def _make(self, move: Move) -> None:
        # As after Enter: the next name must land in the box, and not set off a shortcut with each letter.
        self.box.setFocus()
        if self._host.do(move):
            self.box.clear()

    def _add(self, kind: Addition, text: str) -> bool:
        return self._host.do(self._move(kind, text))

    def _move(self, kind: Addition, text: str) -> Move:
        if kind == "zone":
            return AddZone(scene=self._scene, name=text)
        if kind == "mooks" or kind == "foe":
            return AddFoe(scene=self._scene, name=text, mooks=kind == "mooks", hidden=self._unseen)
        return AddAspect(scene=self._scene, text=text, kind=kind)
