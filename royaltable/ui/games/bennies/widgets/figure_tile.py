"""A combatant in the order of play. A click selects it, or on its pile adds a Benny."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QResizeEvent

from royaltable.games.bennies.characters import is_enemy
from royaltable.games.bennies.gm_view import Combatant
from royaltable.games.bennies.view import Figure
from royaltable.messages import tr
from royaltable.ui.games.bennies.character_menu import give, take
from royaltable.ui.games.bennies.host import BenniesHost
from royaltable.ui.games.bennies.paint.cards import card_place, paint_card
from royaltable.ui.games.bennies.paint.marks import badges, paint_badges, paint_wounds, spoken
from royaltable.ui.games.bennies.widgets.fighter_menu import fighter_menu
from royaltable.ui.kit.paint.canvas import Canvas, Ink, band, inset, square
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.scaling import scale_to, scaled
from royaltable.ui.kit.paint.stamp import paint_kept
from royaltable.ui.kit.paint.type import SMALL, STRONG, Type
from royaltable.ui.kit.widgets.menus import Action, Item
from royaltable.ui.kit.widgets.tile import Tile
from royaltable.ui.kit.widgets.tokens import Pile

SIZE = QSize(140, 116)
"""A tile is drawn at this size and scaled."""
_NAME, _LONG_NAME, _EYE = 18, 26, 17
_LEAST_NAME = STRONG._replace(size=11)


class FigureLook(NamedTuple):
    figure: Figure
    toughness: int | None
    """None when a foe's numbers are covered."""
    hidden: bool
    selected: bool
    aimed: bool


class _PlaceLook(NamedTuple):
    bare: FigureLook
    fill: Ink


class FigureTile(Tile[FigureLook]):
    def __init__(self, host: BenniesHost, on_select: Callable[[str], None], who: str) -> None:
        super().__init__(partial(on_select, who), self._edits)
        self._host, self._who = host, who
        player = not is_enemy(host.state.character(who))
        ink: Tone = "accent" if player else "secret_text"
        self._pile = Pile(partial(give, host, who), partial(take, host, who), ink=ink)
        self._pile.setParent(self)

    def set(self, combatant: Combatant, *, selected: bool, aimed: bool) -> None:
        look = FigureLook(*combatant, selected, aimed)
        if self.shows(look):
            return
        figure, facts = combatant.figure, [spoken(combatant.figure)]
        if combatant.hidden:
            facts.append(tr("hidden"))
        if aimed:
            facts.append(tr("Target"))
        if figure.owes:
            facts.append(tr("Roll due"))
        if combatant.toughness:
            facts.append(tr("Toughness {toughness}", toughness=combatant.toughness))
        self.show_look(look, tr("Select {name}", name=figure.name), ", ".join(facts))
        self._pile.setVisible(figure.bennies is not None)
        self._pile.set(figure.bennies or 0)
        award = tr("Give {name} a Benny", name=figure.name)
        self._pile.describe(award, tr("{action} (has {count})", action=award, count=figure.bennies or 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = scale_to(QRectF(self.rect()), SIZE.width(), SIZE.height())
        pile = QRectF(6 * scale, self.height() - 30 * scale, self.width() - 12 * scale, 25 * scale)
        self._pile.setGeometry(pile.toRect())

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        # A deal changes every tile, but only in its card: the rest comes from a kept picture.
        figure = self.look.figure
        fill: Tone = (
            "wash" if figure.acting else "secret" if self.look.hidden else "panel" if figure.foe else "card"
        )
        bare = self.look._replace(figure=figure.model_copy(update={"card": None, "acted": False}))
        paint_kept(canvas, rect, _paint_place, _PlaceLook(bare, self.lit(canvas, fill)))
        with _scaled(canvas, rect) as (inner, inside):
            place, lines = _card_and_facts(inside, _name_height(inner, inside, self.look))
            _paint_dealt(inner, place, figure)
            if self.look.aimed:
                _paint_fact(inner, lines[0], "bennies/target", tr("Target"), "bad")
            elif figure.owes:
                _paint_fact(inner, lines[0], "ui/die", tr("Roll due"), "gold_text")
            elif figure.acting or figure.acted:
                icon, words = ("play", tr("Acting")) if figure.acting else ("check", tr("Done"))
                _paint_fact(inner, lines[0], f"ui/{icon}", words, "accent_text" if figure.acting else "muted")

    def _edits(self) -> list[Item]:
        if self.look.toughness is None:
            return [Action(tr("Show secrets"), partial(self._host.hide_secrets, False))]
        return fighter_menu(self, self._host, self._host.state.character(self._who))


@contextmanager
def _scaled(canvas: Canvas, rect: QRectF) -> Iterator[tuple[Canvas, QRectF]]:
    with scaled(canvas, rect, SIZE.width(), SIZE.height()) as (inner, room):
        yield inner, inset(room, 8, 5)


def _name_height(canvas: Canvas, inside: QRectF, look: FigureLook) -> int:
    """A name that would be cut takes a second line."""
    room = inside.width() - (_EYE if look.hidden else 0)
    return _NAME if canvas.width_of(look.figure.name, _LEAST_NAME) * 0.85 <= room else _LONG_NAME


def _card_and_facts(inside: QRectF, name_height: int) -> tuple[QRectF, list[QRectF]]:
    """The place of the card, and of the three lines beside it."""
    body = inside.adjusted(0, name_height + 2, 0, -28)
    place = card_place(QRectF(body.left(), body.top(), min(body.width() - 76, 80), body.height()))
    place.moveLeft(body.left())
    facts = body.adjusted(place.width() + 7, 0, 2, 0)
    pitch = min(19, (facts.height() + 2) / 3)
    top = facts.height() / 2 - 1.5 * pitch + 1
    return place, [band(facts, top + line * pitch, min(17, pitch - 1)) for line in range(3)]


def _paint_place(canvas: Canvas, rect: QRectF, place: _PlaceLook) -> None:
    look, fill = place
    acting, hidden = look.figure.acting, look.hidden
    threatened = look.figure.struck or look.aimed
    edge: Tone = "bad" if threatened else "accent" if acting else "secret_text" if hidden else "line"
    canvas.box(rect, fill, edge, 9, width=2 if acting or threatened else 1, dashed=hidden)
    if look.selected:
        canvas.box(inset(rect, 2) if acting else rect, None, "text", 8, width=1.5, dashed=hidden)
    with _scaled(canvas, rect) as (inner, inside):
        _paint_content(inner, inside, look)


def _paint_content(canvas: Canvas, rect: QRectF, look: FigureLook) -> None:
    figure = look.figure
    height = _name_height(canvas, rect, look)
    name = band(rect, 0, height)
    if look.hidden:
        canvas.picture(square(QPointF(name.right() - 7, name.center().y()), 14), "ui/eye-shut", "secret_text")
        name.setRight(name.right() - _EYE)
    style = (STRONG if height == _NAME else _LEAST_NAME)._replace(struck=figure.out)
    ink: Tone = "muted" if figure.out else "text"
    leading = None if height == _NAME else height // 2
    canvas.text(name, figure.name, style, ink, lines=0, smallest=11, leading=leading, narrowest=0.7)
    _, lines = _card_and_facts(rect, height)
    spare = lines[1]
    if look.toughness:
        _paint_fact(canvas, lines[1], "bennies/shield", str(look.toughness), "muted")
        spare = spare.adjusted(28 if look.toughness < 10 else 36, 0, 0, 0)
        spare.setLeft(spare.left() + paint_wounds(canvas, spare, figure) + 2)
    paint_badges(canvas, lines[2], spare, badges(figure))
    if figure.bennies is None:
        kind = tr("Wild Card") if figure.wild_card else tr("Extra") if figure.foe else tr("Ally")
        if figure.group:
            kind = tr("{kind} · group {number}", kind=kind, number=figure.group)
        canvas.text(band(rect, rect.height() - 24, 22), kind, SMALL, "muted", smallest=10)


def _paint_dealt(canvas: Canvas, place: QRectF, figure: Figure) -> None:
    if figure.card:
        with canvas.layer(0.55 if figure.acted or figure.out else 1):
            paint_card(canvas, place, figure.card)
    elif figure.out:
        canvas.box(place, None, "line", 5, dashed=True)
    else:
        paint_card(canvas, place, None)


def _paint_fact(canvas: Canvas, line: QRectF, icon: str, words: str, ink: Tone) -> None:
    canvas.picture(square(QPointF(line.left() + 7, line.center().y()), 13), icon, ink)
    canvas.text(line.adjusted(17, 0, 0, 0), words, Type(12, bold=True), ink)
