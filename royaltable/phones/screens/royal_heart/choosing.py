"""Who he is: his Suitor, his answers, his die, and the Charms that he would rather swap."""

from royaltable.core.text import PROSE_LIMIT
from royaltable.dice.chances import percent, success_chance
from royaltable.games.royal_heart import prompts
from royaltable.games.royal_heart.commands.pencil import SwapCharm
from royaltable.games.royal_heart.commands.preparing import AnswerQuestion
from royaltable.games.royal_heart.commands.seating import ChooseDie, ChooseSuitor
from royaltable.games.royal_heart.moves import spares_for
from royaltable.games.royal_heart.setting import Suitor
from royaltable.games.royal_heart.terms import die_name
from royaltable.games.royal_heart.view import SuitorView, TableView
from royaltable.messages import joined, msg
from royaltable.phones.blocks import Block, Box, Choices, Fold, Text, Words
from royaltable.phones.screens.royal_heart.court import crested, lines, section, to_read
from royaltable.phones.seat import Seat

_USUAL_DICE = (2, 3, 4, 6, 8, 10, 12, 20, 100)


def gallery(seat: Seat[TableView], me: SuitorView) -> list[Block]:
    cards: list[Block] = []
    for entry in seat.table.gallery:
        suitor = entry.suitor
        if entry.player == me.id:
            continue
        if entry.player:
            card = crested(suitor, suitor.name, msg("Taken by {name}", name=entry.taken_by))
            card.style = "spent"
        else:
            charms = msg("Charms: {charms}", charms=", ".join(charm.label for charm in suitor.charms))
            card = crested(
                suitor, suitor.name, lines(suitor.description, charms, prompts.his_virtues(suitor))
            )
            card.offer = seat.offer(ChooseSuitor(player=me.id, suitor=suitor))
        card.key = f"suitor {suitor.name}"
        cards.append(card)
    return cards


def who_he_is(seat: Seat[TableView], me: SuitorView, suitor: Suitor) -> list[Block]:
    others = gallery(seat, me) if me.may_choose else []
    charms = [*map(to_read, suitor.charms)]
    return [
        crested(suitor, suitor.name, lines(suitor.description, prompts.his_virtues(suitor))),
        *([Fold(msg("Choose another Suitor"), others, key=f"not {suitor.name}")] if others else []),
        Fold(msg("Your Charms"), charms, str(len(charms)), key="charms"),
        *swapping(seat, me, suitor, key="swap at leisure"),
        _die(seat, me),
        *section(msg("Answer a few"), [_question(seat, me, one) for one in dict.fromkeys(suitor.questions)]),
    ]


def swapping(seat: Seat[TableView], me: SuitorView, suitor: Suitor, key: str) -> list[Block]:
    folds: list[Block] = []
    for place, charm in enumerate(suitor.charms):
        spares: list[Block] = []
        for spare in spares_for(suitor, place):
            card = to_read(suitor.spare_charms[spare])
            card.offer = seat.offer(SwapCharm(player=me.id, charm=place, spare=spare))
            if card.offer:
                card.offer.about = (charm.label, card.title)
                spares.append(card)
        if spares:
            title = msg("Instead of {charm}", charm=charm.label)
            folds.append(Fold(title, spares, key=f"{key} {place} {charm.label}"))
    hint = Text(msg("Pick the one that you would rather not do, and tap a spare."), "muted")
    return [Fold(msg("Swap a Charm"), [hint, *folds], key=key)] if folds else []


def _die(seat: Seat[TableView], me: SuitorView) -> Fold:
    dice = sorted({*_USUAL_DICE, me.sides})
    options = [(sides, _die_words(sides)) for sides in dice]
    choices = Choices(msg("A face in its top half succeeds."), options, dice.index(me.sides), key="die")
    picker = seat.saving(choices, ChooseDie(player=me.id, sides=me.sides), "sides")
    return Fold(msg("Your die"), [picker], die_name(me.sides), key="his die")


def _die_words(sides: int) -> Words:
    return joined([die_name(sides), percent(success_chance(sides))], " · ") if sides % 2 else die_name(sides)


def _question(seat: Seat[TableView], me: SuitorView, question: str) -> Block:
    answer = next((one.answer for one in me.answers if one.question == question), "")
    box = Box(question, answer, lines=2, limit=PROSE_LIMIT, key=f"answer {' '.join(question.split())}")
    return seat.saving(box, AnswerQuestion(player=me.id, question=question, answer=""), "answer")
