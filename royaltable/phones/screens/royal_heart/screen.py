"""Royal Heart in the hand. It is made from the table view, so a phone learns nothing before the table."""

from royaltable.games.royal_heart import prompts
from royaltable.games.royal_heart.state import SETTING_UP
from royaltable.games.royal_heart.terms import dice_text
from royaltable.games.royal_heart.view import SuitorView, TableView
from royaltable.messages import Message, msg
from royaltable.phones.blocks import Heading, Screen, Tab, Text
from royaltable.phones.screens.royal_heart import choosing, court, rolling, wooing
from royaltable.phones.seat import Seat

_NOW = msg("Now")


def screen(seat: Seat[TableView]) -> Screen:
    view = seat.table
    me = next((one for one in (*view.suitors, *view.arriving) if one.id == seat.player), None)
    tabs = _hand(seat, me) if me else [Tab(_NOW, court.happening(view), key="now")]
    if any(one.id == seat.player for one in view.withdrawn) and not view.ending:
        left = Text(msg("You have withdrawn from court. The Princess can bring you back."), "gold")
        tabs = [Tab(_NOW, [left, *court.happening(view)], key="now")]
    moment = f"{len(view.past)} {len(view.played)} {view.phase}"
    duel = view.duel.request if view.duel and view.duel.roller == seat.player else ""
    return Screen(
        _stage(view),
        [*tabs, Tab(msg("Court"), court.everyone(view), key="court")],
        dice_text(me.pool) if me and view.scene else "",
        moment=moment,
        call=f"{moment} {me and (me.name, bool(me.roll))} {duel} {len(view.places)}",
    )


def _stage(view: TableView) -> Message:
    if view.phase in SETTING_UP:
        return msg("To Win the Royal Heart")
    return msg("The proclamation") if view.phase in ("proclaim", "over") else prompts.scene_number(view)


def _hand(seat: Seat[TableView], me: SuitorView) -> list[Tab]:
    view, suitor = seat.table, me.suitor
    if not suitor:
        gallery = choosing.gallery(seat, me) if me.may_choose else []
        asking = [Heading(msg("Who will you be?")), Text(msg("Tap one. You can change your mind."), "muted")]
        return [Tab(_NOW, [*asking, *gallery] if gallery else court.happening(view), key="now")]
    himself = choosing.who_he_is(seat, me, suitor)
    if view.phase in (*SETTING_UP, "interlude"):
        return [Tab(msg("Me"), himself, key="me")]
    if view.phase == "scene" and view.scene:
        tabs = [
            Tab(msg("Charms"), wooing.charms(seat, me, suitor), wooing.defending(seat, me), key="now"),
            Tab(msg("Events"), wooing.events(seat, me, suitor, view.scene), key="events"),
        ]
    elif view.phase == "affection":
        tabs = [Tab(_NOW, rolling.debate(seat, me), rolling.roll(seat, me), key="now")]
    else:
        tabs = [Tab(_NOW, court.happening(view), key="now")]
    return [*tabs, Tab(msg("Me"), himself, key="me")]
