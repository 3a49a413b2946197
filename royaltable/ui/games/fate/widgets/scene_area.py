"""A scene laid out: its aspects, its zones and its opposition, with a line to add more."""

from collections.abc import Hashable, Sequence
from functools import partial
from math import ceil
from typing import Literal

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from royaltable.games.fate.cast import Actor, Aspect, Foe, Scene
from royaltable.games.fate.matters import Conflict
from royaltable.games.fate.table_view import billing
from royaltable.messages import tr
from royaltable.ui.games.fate.menus import actor_menu, guest_menu
from royaltable.ui.games.fate.places import landing
from royaltable.ui.games.fate.roll_draft import FateHost, RollDraft, sight_of
from royaltable.ui.games.fate.widgets.actors import FoeCard, aspect_look, aspect_tile
from royaltable.ui.games.fate.widgets.scene_entry import SceneEntry
from royaltable.ui.games.fate.widgets.tiles import AspectCard, AspectTile, OffStageCard, TitleLook
from royaltable.ui.games.fate.widgets.zone_card import ZoneCard
from royaltable.ui.kit.theme import SCROLL_BAR, bound, px
from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.label import paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, scrolling, settle_layouts

CardKey = tuple[Literal["aspect", "foe", "guest"], str]

_GAP = 4
_BAND = 115
"""The height left for the zones, and for the opposition."""
_LOW_CARDS = (50, 61, 74)
"""The heights of cards with two, three and four lines."""


def _height_needed(card: QWidget, width: int) -> int:
    return card.height_needed(width) if isinstance(card, AspectCard) else 0


def _rows(cards: Sequence[QWidget], height: int, room: int) -> list[list[int]]:
    """The least width of each card at that height, row by row."""
    rows: list[list[int]] = []
    for card in cards:
        fitting = (wide for wide in range(px(100), room, 8) if _height_needed(card, wide) <= height)
        width = next(fitting, max(1, room - _GAP))
        if not rows or sum(rows[-1]) + width + _GAP * (len(rows[-1]) + 1) > room:
            rows.append([])
        rows[-1].append(width)
    return rows


def _widened(row: list[int], room: int, usual: int) -> list[int]:
    """What is left of a row is shared out, though a lone card does not take it all."""
    slack = min((room - sum(row)) // len(row) - _GAP, usual)
    return [width + slack for width in row]


class _Ground(QWidget):
    """What is dropped here belongs to the whole scene again."""

    def __init__(self, host: FateHost) -> None:
        super().__init__()
        self._host = host

    def landing(self, load: Hashable) -> Do | None:
        return landing(self._host, load, None)


class _Halves(QWidget):
    """The place above and the opposition below. Each scrolls alone, so neither pushes the other away."""

    def __init__(self, place: QWidget, foes: QWidget) -> None:
        super().__init__()
        self._contents = (place, foes)
        self.place, self.foes = scrolling(place), scrolling(foes)
        for half, content in ((self.place, place), (self.foes, foes)):
            half.setParent(self)
            content.installEventFilter(self)
        bound(self, QWidget.setMinimumHeight, 120)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._share()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share()

    def _share(self) -> None:
        width, height = self.width(), self.height()
        above, wanted = (max(0, content.heightForWidth(width)) for content in self._contents)
        below = min(wanted, max(height - above - _GAP, height * 2 // 5))
        self.place.setGeometry(0, 0, width, height - below - _GAP * bool(below))
        self.foes.setGeometry(0, height - below, width, below)
        # Left to itself a bar would stay, since the words that it makes wrap then need it.
        bar = Qt.ScrollBarPolicy
        for half, needed in ((self.place, above), (self.foes, wanted)):
            fits = needed <= half.height()
            half.setVerticalScrollBarPolicy(bar.ScrollBarAlwaysOff if fits else bar.ScrollBarAsNeeded)


class SceneArea(QWidget):
    def __init__(self, draft: RollDraft, *, private: bool = False) -> None:
        super().__init__()
        self._draft, self._scene = draft, ""
        self.foes = Keyed(Flow(gap=_GAP, cell=192, fill=True), partial(FoeCard, draft))
        self.zones = Keyed(Flow(gap=_GAP, cell=138, fill=True), partial(ZoneCard, draft))
        self.cards = Keyed(Flow(gap=_GAP), self._make_card)
        self._empty = paragraph(
            tr("What is true of this place? Type an aspect, such as Slippery Rooftops, and press Enter.")
        )
        self._entry = SceneEntry(draft.host, private)
        self.entry = self._entry.box
        ground, opposition = _Ground(draft.host), QWidget()
        column(self.cards.layout, self._empty, self.zones.layout, STRETCH, gap=_GAP, on=ground)
        opposition.setLayout(self.foes.layout)
        self._halves = _Halves(ground, opposition)
        self._in_focus: str | None = None
        column((self._halves, 1), self._entry, gap=_GAP, on=self)

    def refresh(self, scene: Scene) -> None:
        state, sight = self._draft.host.state, sight_of(self._draft.host)
        self._scene = scene.id
        foes = sorted((foe for foe in scene.foes if not foe.hidden), key=lambda foe: foe.out)
        for card, foe in zip(self.foes.sync(foe.id for foe in foes), foes, strict=True):
            card.refresh(foe, scene)
        people: list[Actor] = [*(state.party if scene is state.scene else []), *foes]
        aspects = sight.loose_aspects(scene)
        for place, zone in zip(self.zones.sync(zone.id for zone in scene.zones), scene.zones, strict=True):
            there = [actor for actor in people if actor.zone == zone.id]
            place.refresh(zone, there, [aspect for aspect in aspects if aspect.on == zone.id])
        holders = {*self.zones.widgets, *self.foes.widgets}
        holders |= set() if self._entry.private else {actor.id for actor in people}
        self._show_cards(scene, [aspect for aspect in aspects if aspect.on not in holders])
        self._empty.setHidden(bool(aspects))
        self._entry.refresh(scene.id)
        self._follow_the_action()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_cards()

    def _show_cards(self, scene: Scene, aspects: list[Aspect]) -> None:
        sight = sight_of(self._draft.host)
        things: dict[CardKey, Aspect | Foe] = {
            **{("aspect", aspect.id): aspect for aspect in aspects},
            **{("foe", foe.id): foe for foe in sight.off_stage(scene)},
            **{("guest", foe.id): foe for foe in sight.guests(scene)},
        }
        for card, ((kind, _), thing) in zip(self.cards.sync(things), things.items(), strict=True):
            match card, thing:
                case AspectTile(), Aspect():
                    card.set(aspect_look(self._draft, None, thing))
                case OffStageCard(), Foe():
                    name, note = str(billing(thing)), tr("Off stage") if kind == "foe" else tr("Due here")
                    card.show_look(TitleLook(name, note), f"{note}: {name}", name)
        self._size_cards()

    def _follow_the_action(self) -> None:
        """Among many opponents, scroll to the one who is rolling, or whose turn has come."""
        state, cards = self._draft.host.state, self.foes.widgets
        rolling = [state.roll.actor.character, state.roll.opposition.character] if state.roll else []
        turn = state.struggle.turn if isinstance(state.struggle, Conflict) else None
        who = next((who for who in (*rolling, turn) if who in cards), None)
        if who and who != self._in_focus and not self._draft.host.moved_by_phone:
            settle_layouts()
            for part in (cards[who], cards[who].name):
                self._halves.foes.ensureWidgetVisible(part, 0, 0)
        self._in_focus = who

    def _size_cards(self) -> None:
        """Cards grow with the window, and shrink for zones and opposition as far as their words allow."""
        room, cards = self.width() - SCROLL_BAR + _GAP, list(self.cards.widgets.values())
        across = max(1, min(4, room // px(118)), room // px(205))
        width = max(px(32), room // across - _GAP)
        height = max(px(56), round(room / across * 0.42), *(_height_needed(card, width) for card in cards))
        widths = [width] * len(cards)
        spare = self.height() - px(36 + _BAND * (bool(self.zones.widgets) + bool(self.foes.widgets)))
        if (self.zones.widgets or self.foes.widgets) and ceil(len(cards) / across) * (height + _GAP) > spare:
            packings = {px(low): _rows(cards, px(low), room) for low in _LOW_CARDS}
            height = min(packings, key=lambda low: len(packings[low]) * (low + _GAP))
            widths = [wide for row in packings[height] for wide in _widened(row, room, width)]
        for card, wide in zip(cards, widths, strict=True):
            card.setFixedSize(wide, height)

    def _make_card(self, key: CardKey) -> AspectTile | OffStageCard:
        match key:
            case "aspect", aspect:
                return aspect_tile(AspectCard, self._draft, self, aspect)
            case "guest", who:
                return OffStageCard(None, lambda: guest_menu(self._draft, self._scene, who))
        return OffStageCard(None, partial(actor_menu, self._draft, self, key[1]))
