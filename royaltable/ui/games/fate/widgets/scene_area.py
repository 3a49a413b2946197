"""A scene laid out: its opposition, its aspects and its zones, with a line to add more."""

from functools import partial
from typing import Literal

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from royaltable.core.text import PHRASE_LIMIT
from royaltable.games.fate.cast import Aspect, Foe, Scene, Zone
from royaltable.games.fate.commands.aspects import AddAspect
from royaltable.games.fate.commands.opposition import AddFoe
from royaltable.games.fate.commands.zones import AddZone
from royaltable.games.fate.defaults import waits_off_stage
from royaltable.games.fate.matters import Conflict
from royaltable.games.fate.state import Move
from royaltable.games.fate.table_view import billing
from royaltable.messages import tr
from royaltable.ui.games.fate.menus import actor_menu, zone_menu
from royaltable.ui.games.fate.roll_draft import RollDraft, sight_of
from royaltable.ui.games.fate.widgets.actors import FoeRow, aspect_look, aspect_tile
from royaltable.ui.games.fate.widgets.tiles import (
    AspectCard,
    AspectTile,
    DashedCard,
    OffStageCard,
    TitleLook,
    ZoneCard,
)
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.fields import Entry
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.label import paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, row, scrolling

Addition = Literal["plain", "hidden", "boost", "zone", "mooks", "foe"]
CardKey = tuple[Literal["aspect", "zone", "foe"], str]

_GAP, _SCROLL_BAR = 5, 10


class SceneArea(QWidget):
    def __init__(self, draft: RollDraft, *, private: bool = False) -> None:
        super().__init__()
        self._draft, self._private, self._scene = draft, private, ""
        self.foes = Keyed(column(gap=_GAP), partial(FoeRow, draft))
        self._cards = Keyed(Flow(gap=_GAP), self._make_card)
        self._empty = paragraph(
            tr("What is true of this place? Type an aspect, such as Slippery Rooftops, and press Enter.")
        )
        self.entry = Entry(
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
        things = column(self._cards.layout, self.foes.layout, self._empty, STRETCH, gap=5)
        self._scroller = scrolling(things)
        self._in_focus: str | None = None
        column((self._scroller, 1), row((self.entry, 1), *buttons, gap=3), gap=5, on=self)

    def refresh(self, scene: Scene) -> None:
        draft, state, sight = self._draft, self._draft.host.state, sight_of(self._draft.host)
        self._scene = scene.id
        foes = sorted((foe for foe in scene.foes if not foe.hidden), key=lambda foe: foe.out)
        for foe_row, foe in zip(self.foes.sync((foe.id, foe.is_mook) for foe in foes), foes, strict=True):
            foe_row.refresh(foe)
        aspects = sight.loose_aspects(scene)
        things: dict[CardKey, Aspect | Zone | Foe] = {
            **{("aspect", aspect.id): aspect for aspect in aspects},
            **{("zone", zone.id): zone for zone in scene.zones},
            **{("foe", foe.id): foe for foe in sight.off_stage(scene)},
        }
        for card, thing in zip(self._cards.sync(things), things.values(), strict=True):
            match card, thing:
                case AspectTile(), Aspect():
                    card.set(aspect_look(draft, None, thing))
                case ZoneCard(), Zone(id=zone, name=name):
                    there = ", ".join(actor.called for actor in (*state.players, *foes) if actor.zone == zone)
                    card.show_look(
                        TitleLook(name, there), tr("Zone: {name}", name=name), f"{name}\n{there}".strip()
                    )
                case OffStageCard(), Foe():
                    name = str(billing(thing))
                    card.show_look(TitleLook(name, tr("Off stage")), tr("Off stage: {name}", name=name), name)
        self._empty.setHidden(bool(aspects))
        self._follow_the_action()

    def _follow_the_action(self) -> None:
        """In a crowded scene, scroll to the opponent who is rolling, or whose turn has come, and back."""
        state, rows = self._draft.host.state, {foe.who: foe for foe in self.foes.widgets.values()}
        rolling = [state.roll.actor.character, state.roll.opposition.character] if state.roll else []
        turn = state.struggle.turn if isinstance(state.struggle, Conflict) else None
        who = next((who for who in (*rolling, turn) if who in rows), None)
        if who and who != self._in_focus:
            self._scroller.ensureWidgetVisible(rows[who], 0, 0)
        elif self._in_focus and not who:
            self._scroller.verticalScrollBar().setValue(0)
        self._in_focus = who

    def resizeEvent(self, event: QResizeEvent) -> None:
        for card in self._cards.widgets.values():
            card.setFixedSize(self._card_size())

    def _card_size(self) -> QSize:
        """Cards grow with the window, and only then do more of them share a row."""
        room = self.width() - _SCROLL_BAR + _GAP
        across = max(1, min(4, room // px(118)), room // px(205))
        width = max(1, room // across - _GAP)
        return QSize(width, max(px(57), round(width * 0.42)))

    def _make_card(self, key: CardKey) -> AspectTile | DashedCard:
        card: AspectTile | DashedCard
        match key:
            case "aspect", aspect:
                card = aspect_tile(AspectCard, self._draft, self, aspect)
            case "zone", zone:
                card = ZoneCard(None, partial(zone_menu, self._draft.host, zone))
            case _, who:
                card = OffStageCard(None, partial(actor_menu, self._draft, self, who))
        card.setFixedSize(self._card_size())
        return card

    def _press(self, kind: Addition) -> None:
        if not self.entry.text().strip():
            self._draft.host.notify(tr("Type its name in the box first."))
        elif self._add(kind, self.entry.text()):
            self.entry.clear()
        # As after Enter: the next name must land in the box, and not set off a shortcut with each letter.
        self.entry.setFocus()

    def _add(self, kind: Addition, text: str) -> bool:
        move: Move
        if kind == "zone":
            move = AddZone(scene=self._scene, name=text)
        elif kind == "mooks" or kind == "foe":
            unseen = self._private and waits_off_stage(self._draft.host.state, self._scene)
            move = AddFoe(scene=self._scene, name=text, mooks=kind == "mooks", hidden=unseen)
        else:
            move = AddAspect(scene=self._scene, text=text, kind=kind)
        return self._draft.host.do(move)
