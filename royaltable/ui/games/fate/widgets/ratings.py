"""The numbers on a card at the table: approaches to roll, and stress boxes to mark."""

from functools import partial
from itertools import groupby

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from royaltable.core.text import signed
from royaltable.games.fate.cast import Actor, Box
from royaltable.games.fate.commands.harm import MarkStress
from royaltable.games.fate.terms import APPROACHES, Method, method_name, track_name
from royaltable.messages import tr
from royaltable.ui.games.fate.roll_draft import FateHost, RollDraft, sight_of
from royaltable.ui.games.fate.widgets.tiles import MethodChip, MethodLook, StressBox, StressLook
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import Keyed, discard, row
from royaltable.ui.kit.widgets.menus import Action, Item


class MethodChips(QWidget):
    """Up to `most` chips. Of a longer list the best are shown, and the last chip offers them all."""

    def __init__(self, draft: RollDraft, who: str, most: int) -> None:
        super().__init__()
        self._draft, self._who, self._most = draft, who, most
        self.chips: dict[Method | None, MethodChip] = {}
        self._grid, self._across, self._mook = QGridLayout(self), 3, False
        self._grid.setSpacing(2)
        self._grid.setContentsMargins(0, 0, 0, 0)

    def refresh(self, actor: Actor, chosen: Method | None, obstacle: str | None) -> None:
        sight = sight_of(self._draft.host)
        methods: list[Method | None] = list(actor.ratings)
        if len(methods) > self._most:
            best = sorted(actor.ratings, key=lambda method: -(sight.rating(actor, method) or 0))
            methods = [*best[: self._most - 1], None]
        if methods != list(self.chips):
            self._mook = actor.is_mook
            for chip in self.chips.values():
                self._grid.removeWidget(chip)
                discard(chip)
            self.chips = {method: self._make(method) for method in methods}
            self._lay_out()
        knacks = sight.knacks(actor)
        for key, chip in self.chips.items():
            chip.block(obstacle)
            method = key or (None if chosen in self.chips else chosen)
            if method is None:
                name = tr("{name}: any other", name=actor.called)
                chip.show_look(MethodLook(tr("Other…"), "", False, False), name)
                continue
            name, knack = str(method_name(method)), knacks.get(method, "")
            rating = sight.rating(actor, method)
            number = "" if rating is None else signed(rating) if actor.is_mook else signed(rating).lstrip("+")
            tip = tr("Use {method} in this roll", method=name) if chosen else tr("Roll {method}", method=name)
            chip.show_look(
                MethodLook(knack or name, number, method == chosen, method in APPROACHES),
                f"{actor.called}: {name} {number}".strip(),
                f"{tip}\n{knack}".strip(),
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        across = 3 if self.width() >= px(180) or len(self.chips) > len(APPROACHES) else 2
        if across != self._across:
            self._across = across
            self._lay_out()

    def _make(self, method: Method | None) -> MethodChip:
        return MethodChip(partial(self._draft.use_method, self._who, method) if method else None, self._all)

    def _all(self) -> list[Item]:
        actor, sight = self._draft.host.state.actor(self._who), sight_of(self._draft.host)
        return [
            Action(
                f"{method_name(method)} {signed(rating) if sight.knows(actor) else ''}".strip(),
                partial(self._draft.use_method, self._who, method),
            )
            for method, rating in actor.ratings.items()
        ]

    def _lay_out(self) -> None:
        # What mooks are good and bad at is a phrase, and needs the width.
        spans = [(0, 0, 1, 3), (1, 0, 1, 1), (1, 1, 1, 2)]
        for place, chip in enumerate(self.chips.values()):
            self._grid.removeWidget(chip)
            self._grid.addWidget(
                chip, *(spans[place] if self._mook else (*divmod(place, self._across), 1, 1))
            )
        for place in range(3):
            self._grid.setColumnStretch(place, int(self._mook or place < self._across))


class StressTracks(QWidget):
    """Boxes in a row, each named track after its initial."""

    def __init__(self, host: FateHost) -> None:
        super().__init__()
        self._host = host
        self._parts = Keyed[str | int, QWidget](row(gap=2, on=self), self._make)

    def refresh(self, actor: Actor, boxes: list[Box]) -> None:
        keys: list[str | int] = []
        for track, numbered in groupby(enumerate(boxes, 1), key=lambda pair: pair[1].track):
            keys += [track] if track and track not in keys else []
            keys += [number for number, _ in numbered]
        self._parts.sync(keys)
        for number, box in enumerate(boxes, 1):
            tile = self._parts.widgets[number]
            assert isinstance(tile, StressBox)
            name = tr("{name}: stress box {number}", name=actor.called, number=number)
            standing = tr("Marked") if box.marked else tr("Free")
            tile.show_look(StressLook(box.worth, box.marked), name, f"{track_name(box.track)}\n{standing}")
            self._host.bind(tile, MarkStress(character=actor.id, box=number))
        self.setVisible(bool(boxes))

    def _make(self, key: str | int) -> QWidget:
        if isinstance(key, int):
            return StressBox(None)
        initial = Label("", Type(11, bold=True), "muted", "right")
        initial.set(str(track_name(key))[:1], tip=str(track_name(key)))
        return initial
