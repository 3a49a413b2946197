"""A player character's card and an opponent's: the same parts, laid out two ways."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from royaltable.games.fate.cast import Actor, Aspect, Character, Consequence, Scene
from royaltable.games.fate.commands.harm import age
from royaltable.games.fate.matters import Conflict
from royaltable.games.fate.table_view import aspect_view, billing
from royaltable.messages import tr
from royaltable.ui.games.fate.aspect_menus import aspect_menu
from royaltable.ui.games.fate.drawing import ruling
from royaltable.ui.games.fate.menus import actor_menu, points_menu
from royaltable.ui.games.fate.places import Thing, landing, make_movable
from royaltable.ui.games.fate.roll_draft import RollDraft, sight_of
from royaltable.ui.games.fate.widgets.ratings import MethodChips, StressTracks
from royaltable.ui.games.fate.widgets.tiles import (
    AspectLine,
    AspectLook,
    AspectSlip,
    AspectTile,
    Coins,
    CoinsLook,
    NameLook,
    NameTile,
)
from royaltable.ui.kit.paint.canvas import Canvas, cells, inset
from royaltable.ui.kit.paint.colours import mix
from royaltable.ui.kit.paint.type import SMALL
from royaltable.ui.kit.theme import bound, px
from royaltable.ui.kit.widgets.button import Do, icon_button
from royaltable.ui.kit.widgets.card import Card
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, row
from royaltable.ui.kit.widgets.tile import Tile

FEW_BOXES = 4
"""More than these get a row of their own."""


def aspect_tile(kind: type[AspectTile], draft: RollDraft, parent: QWidget, aspect_id: str) -> AspectTile:
    def click() -> None:
        if not draft.use_aspect(aspect_id):
            tile.offer()

    tile = kind(click, partial(aspect_menu, draft, parent, aspect_id), partial(draft.promise, aspect_id))
    make_movable(tile, draft.host, Thing("aspect", aspect_id))
    return tile


def aspect_look(draft: RollDraft, owner: Actor | None, aspect: Aspect) -> AspectLook:
    state = draft.host.state
    in_roll = state.roll is not None and state.roll.uses(aspect.id)
    aged = ""
    if isinstance(aspect, Consequence) and aspect.night < state.night:
        aged = str(age(aspect, state.night))
    return AspectLook(aspect_view(state, owner, aspect), aspect.hidden, in_roll, aged)


class ActorCard(Card):
    def __init__(
        self, draft: RollDraft, who: str, aspects: QLayout, kind: type[AspectTile], most: int
    ) -> None:
        super().__init__(radius=9)
        self.draft, self.who = draft, who
        self.name = NameTile(None, partial(actor_menu, draft, self, who))
        make_movable(self.name, draft.host, Thing("person", who))
        self.target = icon_button("", "swords", partial(draft.oppose, who))
        self.methods = MethodChips(draft, who, most)
        self.few_boxes, self.many_boxes = StressTracks(draft.host), StressTracks(draft.host)
        self.aspects = Keyed(aspects, partial(aspect_tile, kind, draft, self))
        self._shown: object = None

    def refresh(self, actor: Actor, scene: Scene) -> None:
        draft, state, sight = self.draft, self.draft.host.state, sight_of(self.draft.host)
        role = state.roll.role_of(actor.id) if state.roll else None
        method = state.roll.side(role).method if state.roll and role else None
        acting = isinstance(state.struggle, Conflict) and state.struggle.turn == actor.id
        owned: list[tuple[Actor | None, Aspect]] = [(actor, aspect) for aspect in sight.aspects_of(actor)]
        owned += [(None, aspect) for aspect in sight.loose_aspects(scene) if aspect.on == actor.id]
        invoked = [aspect.id for _, aspect in owned if state.roll and state.roll.uses(aspect.id)]
        aimed_at = draft.opponent == actor.id
        standing = (sight.knows(actor), state.is_present(actor), state.night, state.zone_of(actor))
        # What stops one approach stops them all.
        obstacle = draft.host.obstacle(draft.move_with(actor.id, next(iter(actor.ratings))))
        self.target.block(draft.aim_obstacle(actor.id))
        shown = (actor, obstacle, owned, method, acting, invoked, aimed_at, standing)
        if shown == self._shown:
            return
        self._shown = shown
        self.tint("wash" if acting else "card", "accent" if acting else "line")
        self.target.set(tr("Roll against {name}", name=actor.called))
        self.target.select(aimed_at)
        self.methods.refresh(actor, method, obstacle)
        boxes = sight.stress(actor)
        few = len(boxes) <= FEW_BOXES and not any(box.track for box in boxes)
        self.few_boxes.refresh(actor, boxes if few else [])
        self.many_boxes.refresh(actor, [] if few else boxes)
        for tile, (owner, aspect) in zip(self.aspects.sync(a.id for _, a in owned), owned, strict=True):
            tile.set(aspect_look(draft, owner, aspect))
        self.show_own(actor)

    def show_own(self, actor: Actor) -> None:
        raise NotImplementedError

    def landing(self, load: Hashable) -> Do | None:
        return landing(self.draft.host, load, self.who)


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
        super().__init__(draft, who, lines, AspectLine, most=12)
        self.coins = Coins(None, partial(points_menu, draft.host, self, who))
        self._blank = _Blank(partial(draft.open_sheet, who))
        self._paper = column(lines, self._blank, gap=0)
        column(
            row((self.name, 1), self.target, gap=0),
            row((self.coins, 1), self.few_boxes, gap=3),
            row(STRETCH, self.many_boxes, gap=0),
            self.methods,
            (self._paper, 1),
            gap=2,
            margin=(5, 1, 5, 5),
            on=self,
        )
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        bound(self, QWidget.setMaximumWidth, 420)

    def sizeHint(self) -> QSize:
        skilled = len(self.methods.chips) > 6 or not self.many_boxes.isHidden()
        return QSize(px(196 if skilled else 118), px(200))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def show_own(self, actor: Actor) -> None:
        assert isinstance(actor, Character)
        zone = self.draft.host.state.zone_of(actor)
        player = tr("Played by {name}", name=actor.name) if actor.character else ""
        tip = "\n".join(filter(None, (actor.called, player, actor.description, zone)))
        short = self.draft.host.state.short_name(actor)
        self.name.show_look(NameLook(short, tr("out") if actor.out else zone, actor.out), actor.called, tip)
        name = tr("{name}: Fate Points {points}", name=actor.called, points=actor.points)
        if actor.owed:
            tip = tr(
                "Refresh {refresh}, and {owed} more after the scene", refresh=actor.refresh, owed=actor.owed
            )
        else:
            tip = tr("Refresh {refresh}", refresh=actor.refresh)
        self.coins.show_look(CoinsLook(actor.points), name, tip)
        written = len(self.aspects.widgets)
        self._blank.show_look(
            _BlankLook(max(1, 4 - written)), tr("Write an aspect for {name}", name=actor.called)
        )
        self._blank.setVisible(written < 4)
        self._paper.setStretch(0, written)
        self._paper.setStretch(1, max(0, 4 - written))


class FoeCard(ActorCard):
    def __init__(self, draft: RollDraft, who: str) -> None:
        slips = Flow(gap=2)
        super().__init__(draft, who, slips, AspectSlip, most=6)
        column(
            row((self.name, 1), self.few_boxes, self.target, gap=1),
            row(STRETCH, self.many_boxes, gap=0),
            self.methods,
            slips,
            STRETCH,
            gap=2,
            margin=(4, 0, 4, 3),
            on=self,
        )

    def show_own(self, actor: Actor) -> None:
        state = self.draft.host.state
        playing, name, zone = state.is_present(actor), str(billing(actor)), state.zone_of(actor)
        ally = tr("ally") if actor.camp == "players" else ""
        tip = "\n".join(filter(None, (name, ally, zone)))
        self.name.show_look(NameLook(name, ally, actor.out), actor.called, tip)
        self.methods.setVisible(playing and not actor.out)
        self.target.setVisible(playing)
