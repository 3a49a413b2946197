"""A player character's card and an opponent's row: the same parts, laid out two ways."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from royaltable.core.text import signed
from royaltable.games.fate.cast import Actor, Aspect, Character, Consequence
from royaltable.games.fate.commands.harm import MarkStress, age
from royaltable.games.fate.matters import Conflict
from royaltable.games.fate.sight import Sight
from royaltable.games.fate.table_view import aspect_view, billing
from royaltable.games.fate.terms import APPROACHES, METHOD_NAMES, Method
from royaltable.messages import tr
from royaltable.ui.games.fate.drawing import ruling
from royaltable.ui.games.fate.menus import actor_menu, aspect_menu, points_menu
from royaltable.ui.games.fate.roll_draft import RollDraft, sight_of
from royaltable.ui.games.fate.widgets.tiles import (
    AspectLine,
    AspectLook,
    AspectSlip,
    AspectTile,
    Coins,
    CoinsLook,
    MethodChip,
    MethodLook,
    NameLook,
    NameTile,
    StressBox,
    StressLook,
)
from royaltable.ui.kit.paint.canvas import Canvas, cells, inset
from royaltable.ui.kit.paint.colours import mix
from royaltable.ui.kit.paint.type import SMALL
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import icon_button
from royaltable.ui.kit.widgets.card import Card
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.layout import Keyed, column, row
from royaltable.ui.kit.widgets.tile import Tile


def aspect_tile(kind: type[AspectTile], draft: RollDraft, parent: QWidget, aspect_id: str) -> AspectTile:
    def click() -> None:
        if not draft.use_aspect(aspect_id):
            tile.offer()

    tile = kind(click, partial(aspect_menu, draft, parent, aspect_id), partial(draft.promise, aspect_id))
    return tile


def aspect_look(draft: RollDraft, owner: Actor | None, aspect: Aspect) -> AspectLook:
    state = draft.host.state
    in_roll = state.roll is not None and state.roll.uses(aspect.id)
    aged = ""
    if isinstance(aspect, Consequence) and aspect.night < state.night:
        aged = str(age(aspect, state.night))
    return AspectLook(aspect_view(state, owner, aspect), aspect.hidden, in_roll, aged)


class ActorCard(Card):
    def __init__(self, draft: RollDraft, who: str, aspects: QLayout, kind: type[AspectTile]) -> None:
        super().__init__(radius=9)
        self.draft, self.who = draft, who
        self.name = NameTile(None, partial(actor_menu, draft, self, who))
        self.target = icon_button("", "swords", partial(draft.oppose, who))
        self.chips: dict[Method, MethodChip] = {}
        self.boxes = Keyed[int, StressBox](row(gap=2), lambda _: StressBox(None))
        self.aspects = Keyed(aspects, partial(aspect_tile, kind, draft, self))
        self._shown: object = None

    def chip(self, method: Method) -> MethodChip:
        self.chips[method] = MethodChip(partial(self.draft.use_method, self.who, method))
        return self.chips[method]

    def refresh(self, actor: Actor) -> None:
        draft, state, sight = self.draft, self.draft.host.state, sight_of(self.draft.host)
        role = state.roll.role_of(actor.id) if state.roll else None
        method = state.roll.side(role).method if state.roll and role else None
        acting = isinstance(state.struggle, Conflict) and state.struggle.turn == actor.id
        invoked = [aspect.id for aspect in actor.written if state.roll and state.roll.uses(aspect.id)]
        aimed_at = draft.opponent == actor.id
        shown = (
            actor,
            method,
            acting,
            invoked,
            aimed_at,
            sight.knows(actor),
            state.is_present(actor),
            state.night,
        )
        if shown == self._shown:
            return
        self._shown = shown
        self.tint("wash" if acting else "card", "accent" if acting else "line")
        self.target.set(tr("Roll against {name}", name=actor.called))
        self.target.select(aimed_at)
        self.target.block(tr("They are out of this scene.") if actor.out else None)
        self._show_methods(actor, method, sight)
        stress = sight.stress(actor)
        for box, (number, held) in zip(
            self.boxes.sync(range(len(stress))), enumerate(stress, 1), strict=True
        ):
            worth, marked = held.worth, held.marked
            name = tr("{name}: stress box {worth}", name=actor.called, worth=worth)
            box.show_look(StressLook(worth, marked), name, tr("Marked") if marked else tr("Free"))
            draft.host.bind(box, MarkStress(character=actor.id, box=number))
        aspects = sight.aspects_of(actor)
        for tile, aspect in zip(self.aspects.sync(aspect.id for aspect in aspects), aspects, strict=True):
            tile.set(aspect_look(draft, actor, aspect))
        self.show_own(actor)

    def show_own(self, actor: Actor) -> None:
        raise NotImplementedError

    def _show_methods(self, actor: Actor, chosen: Method | None, sight: Sight) -> None:
        knacks = sight.knacks(actor)
        for method, chip in self.chips.items():
            name, knack, rating = (
                str(METHOD_NAMES[method]),
                knacks.get(method, ""),
                sight.rating(actor, method),
            )
            number = "" if rating is None else signed(rating) if actor.is_mook else signed(rating).lstrip("+")
            tip = tr("Use {method} in this roll", method=name) if chosen else tr("Roll {method}", method=name)
            chip.show_look(
                MethodLook(knack or name, number, method == chosen, method in APPROACHES),
                f"{actor.called}: {name} {number}".strip(),
                f"{tip}\n{knack}".strip(),
            )


class _BlankLook(NamedTuple):
    lines: int


class _Blank(Tile[_BlankLook]):
    """The empty lines of a card."""

    size_wanted = (100, 0)
    policy = AspectLine.policy

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paper = canvas.colour("paper")
        canvas.box(rect, mix(paper, canvas.colour("accent"), 0.2 * self.underMouse()), radius=0)
        ink = mix(paper, canvas.colour("ink"), 0.68)
        lines = cells(rect, self.look.lines, 1, 0)
        canvas.text(inset(lines[0], 5, 0), tr("+ Write an aspect"), SMALL, ink)
        for line in lines[1:]:
            canvas.line([line.topLeft(), line.topRight()], ruling(canvas))


class CharacterCard(ActorCard):
    def __init__(self, draft: RollDraft, who: str) -> None:
        lines = column(gap=0)
        super().__init__(draft, who, lines, AspectLine)
        self.coins = Coins(None, partial(points_menu, draft.host, self, who))
        self._blank = _Blank(partial(draft.open_sheet, who))
        self._grid, self._across = QGridLayout(), 0
        self._grid.setSpacing(2)
        for approach in APPROACHES:
            self.chip(approach)
        self._lay_chips(2)
        self._paper = column(lines, self._blank, gap=0)
        head, purse = row((self.name, 1), self.target, gap=0), row((self.coins, 1), self.boxes.layout, gap=3)
        column(head, purse, self._grid, 2, (self._paper, 1), gap=2, margin=(5, 3, 5, 6), on=self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setMaximumWidth(px(420))

    def sizeHint(self) -> QSize:
        return QSize(px(118), px(200))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_chips(3 if self.width() >= px(216) else 2)

    def _lay_chips(self, across: int) -> None:
        if across != self._across:
            self._across = across
            for place, chip in enumerate(self.chips.values()):
                self._grid.removeWidget(chip)
                self._grid.addWidget(chip, *divmod(place, across))

    def show_own(self, actor: Actor) -> None:
        assert isinstance(actor, Character)
        zone = self.draft.host.state.zone_of(actor)
        player = tr("Played by {name}", name=actor.name) if actor.character else ""
        tip = "\n".join(filter(None, (actor.called, player, actor.description, zone)))
        self.name.show_look(
            NameLook(actor.called, tr("out") if actor.out else zone, actor.out), actor.called, tip
        )
        name = tr("{name}: Fate Points {points}", name=actor.called, points=actor.points)
        if actor.owed:
            tip = tr(
                "Refresh {refresh}, and {owed} more after the scene", refresh=actor.refresh, owed=actor.owed
            )
        else:
            tip = tr("Refresh {refresh}", refresh=actor.refresh)
        self.coins.show_look(CoinsLook(actor.points), name, tip)
        written = len(actor.written)
        self._blank.show_look(
            _BlankLook(max(1, 4 - written)), tr("Write an aspect for {name}", name=actor.called)
        )
        self._blank.setVisible(written < 4)
        self._paper.setStretch(0, written)
        self._paper.setStretch(1, max(0, 4 - written))


class FoeRow(ActorCard):
    def __init__(self, draft: RollDraft, key: tuple[str, bool]) -> None:
        who, slips = key[0], Flow(gap=3)
        super().__init__(draft, who, slips, AspectSlip)
        chips = [(self.chip(method), 1) for method in draft.host.state.actor(who).ratings]
        self._methods = QWidget()
        row(*chips, gap=2, margin=(0, 0, 0, 3), on=self._methods)
        head = row((self.name, 1), self.boxes.layout, self.target, gap=4)
        column(head, self._methods, slips, gap=0, margin=(5, 1, 5, 3), on=self)

    def show_own(self, actor: Actor) -> None:
        state = self.draft.host.state
        playing, name, zone = state.is_present(actor), str(billing(actor)), state.zone_of(actor)
        self.name.show_look(NameLook(name, zone, actor.out), actor.called, f"{name}\n{zone}".strip())
        self._methods.setVisible(playing and not actor.out)
        self.target.setVisible(playing)
