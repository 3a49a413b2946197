"""Bennies in the hand: a player's chips and card, and whatever a Benny could do for him now."""

from royaltable.core.command import AnyCommand
from royaltable.dice.chances import percent
from royaltable.games.bennies import lineup
from royaltable.games.bennies.cards import card_name
from royaltable.games.bennies.commands.chips import PlayerAward, Spend
from royaltable.games.bennies.commands.combat import ChooseCard, Redraw
from royaltable.games.bennies.commands.conditions import SpendConviction
from royaltable.games.bennies.commands.rolling import Reroll
from royaltable.games.bennies.commands.turns import ActNow, Hold, SetActed
from royaltable.games.bennies.commands.wounds import Unshake
from royaltable.games.bennies.seat_view import SeatView
from royaltable.games.bennies.view import TableView
from royaltable.messages import Message, joined, msg
from royaltable.phones.blocks import (
    Block,
    ButtonStyle,
    Fold,
    Group,
    Heading,
    Screen,
    Tab,
    Text,
    Tokens,
    Words,
)
from royaltable.phones.screens.bennies import attacks, dice, table
from royaltable.phones.screens.bennies.asked import asked
from royaltable.phones.seat import Seat


def screen(seat: Seat[TableView]) -> Screen:
    view, hand = seat.table, seat.view()
    stage = msg("Round {n}", n=view.round) if view.round else msg("Night {night}", night=view.night)
    kicker, moment = joined([msg("Bennies"), stage], " · "), f"{view.night} {view.round}"
    order = table.order(view)
    if not isinstance(hand, SeatView) or hand.away:
        roll = [Group(table.landed(view.roll), "panel", key="roll")] if view.roll else []
        away = msg("Away tonight") if seat.player else ""
        return Screen(kicker, [Tab(msg("Now"), [*roll, *order], key="now")], away, moment)
    mine, question = _Hand(seat, hand), asked(seat, hand)
    now = [
        mine.character(),
        *question.blocks,
        *mine.roll(),
        *([] if hand.me.acting or question.call else table.turn(view)),
        *mine.spending(busy=bool(question.call)),
        *(
            []
            if question.call or hand.me.fate == "dead"
            else [*attacks.offers(seat, hand), *dice.actions(seat, hand), *dice.quick_rolls(seat, hand)]
        ),
        *mine.seldom(),
    ]
    tabs = [
        Tab(msg("Now"), now, [*mine.reroll(), *(question.foot or mine.turn())], key="now"),
        *([] if hand.me.fate == "dead" else [dice.form(seat, hand)]),
        Tab(msg("The order") if view.round else msg("The table"), order, key="order"),
    ]
    calls = (question.call, str(view.round) if hand.me.acting else "", hand.roll_id if hand.roll else "")
    return Screen(kicker, tabs, mine.status(), moment, " ".join(filter(None, calls)))


class _Hand:
    def __init__(self, seat: Seat[TableView], hand: SeatView) -> None:
        self.seat, self.hand, self.id = seat, hand, hand.character

    def status(self) -> Words:
        me = self.hand.me
        if me.acting or me.holding:
            return msg("Your turn") if me.acting else msg("On Hold")
        waiting = [place.lead for place in lineup.places(self.seat.table) if place.waiting]
        return msg("You are next") if waiting[:1] == [me] else ""

    def character(self) -> Block:
        hand, me = self.hand, self.hand.me
        toughness = f"{hand.toughness} ({hand.armour})" if hand.armour else hand.toughness
        numbers = msg("Parry {parry}, Toughness {toughness}", parry=hand.parry, toughness=toughness)
        troubles = [*table.wounds(me), *me.conditions]
        about = [
            Heading(me.name),
            Text(numbers, "muted"),
            *([Text(joined(troubles, " · "), "bad")] if troubles else []),
            *([Text(joined(me.boons, " · "), "gold")] if me.boons else []),
            Tokens(me.bennies or 0, table.bennies(me.bennies or 0)),
        ]
        return Group([*([table.playing_card(me.card)] if me.card else []), Group(about)], "row", key="me")

    def roll(self) -> list[Block]:
        hand = self.hand
        if not hand.roll:
            return []
        odds = (
            [Text(msg("A reroll: {odds}", odds=hand.reroll.words))] if hand.reroll and self.reroll() else []
        )
        return [Group([*table.landed(hand.roll), *odds], "panel", key="roll")]

    def reroll(self) -> list[Block]:
        hand, words = self.hand, msg("Spend a Benny to reroll")
        if hand.strike and hand.strike.raised and hand.roll and len(hand.roll.totals) == 1:
            return []
        if hand.reroll:
            words = joined([words, percent(hand.reroll.chance)], " · ")
        return self._if_allowed(words, Reroll(character=self.id, roll=hand.roll_id), "accent")

    def spending(self, *, busy: bool) -> list[Block]:
        hand, who = self.hand, self.id
        blocks = self._if_allowed(msg("Spend a Benny to stop being Shaken · 100%"), Unshake(character=who))
        if hand.redraw and not busy:
            words = msg("Spend a Benny to redraw · {chance} better", chance=percent(hand.redraw))
            blocks += self._if_allowed(words, Redraw(character=who))
        for card in hand.cards[1:]:
            words = msg("Act on the {card} instead", card=card_name(card))
            blocks += self._if_allowed(words, ChooseCard(character=who, card=card), "quiet")
        words = msg("Spend Conviction ({count} left)", count=hand.me.conviction or 0)
        blocks += self._if_allowed(words, SpendConviction(character=who))
        return [Group(blocks, key="spending")] if blocks else []

    def seldom(self) -> list[Block]:
        sure = msg("Tap again to spend it")
        other = self.seat.button(
            msg("Spend a Benny on something else"), Spend(character=self.id), "quiet", confirm=sure
        )
        awards = [
            self.seat.button(
                joined([friend.name, table.bennies(friend.bennies)], " · "),
                PlayerAward(giver=self.id, player=friend.id),
            )
            for friend in self.hand.friends
        ]
        blocks = [Text(msg("It comes from the bank."), "muted"), Group(awards)]
        return [*([Fold(msg("Award a friend a Benny"), blocks, key="award")] if awards else []), other]

    def turn(self) -> list[Block]:
        who = self.id
        if not self.hand.me.acting:
            return self._if_allowed(msg("Act now"), ActNow(character=who), "gold")
        hold = self._if_allowed(msg("Hold"), Hold(character=who))
        dying = self.hand.me.fate == "dead" and self.reroll()
        sure = msg("Tap again to give up the reroll") if dying else ""
        end = self.seat.button(
            msg("End my turn"), SetActed(character=who), "" if dying else "gold", confirm=sure
        )
        return [Group([*hold, end], "row")]

    def _if_allowed(self, text: Message, move: AnyCommand, style: ButtonStyle = "") -> list[Block]:
        return [] if self.seat.obstacle(move) else [self.seat.button(text, move, style)]
