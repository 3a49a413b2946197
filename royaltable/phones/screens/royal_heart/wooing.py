"""A Scene in the hand: Charms and Events to claim, tests to roll, and rivals to challenge."""

from royaltable.core.text import figure
from royaltable.games.royal_heart import prompts
from royaltable.games.royal_heart.commands.claims import ClaimDeed, WaveOff
from royaltable.games.royal_heart.commands.duels import Contest, Duel, RollDuel
from royaltable.games.royal_heart.commands.scenes import TryEvent
from royaltable.games.royal_heart.setting import SUITOR_VIRTUES, Charm, Event, Suitor
from royaltable.games.royal_heart.state import VirtueTest
from royaltable.games.royal_heart.terms import SUITOR_VIRTUE_NAMES, dice_text
from royaltable.games.royal_heart.view import DeedView, SceneView, Standing, SuitorView, TableView
from royaltable.messages import Message, joined, msg
from royaltable.phones.blocks import Block, Card, Choices, Fold, Group, Heading, Text
from royaltable.phones.screens.royal_heart.choosing import swapping
from royaltable.phones.screens.royal_heart.court import crested, landed, lines, terms, to_read
from royaltable.phones.seat import Seat

_SPENT: dict[Standing, Message] = {
    "failed": msg("You have had your one try."),
    "gone": msg("A rival has won this."),
}


def charms(seat: Seat[TableView], me: SuitorView, suitor: Suitor) -> list[Block]:
    cards = [_card(seat, me, *pair) for pair in zip(suitor.charms, me.charms, strict=True)]
    free_test = _result(seat.table, me, me.last_test) if me.last_test and not me.last_test.label else []
    return [
        crested(me, me.name, prompts.his_virtues(suitor), figure(me.pool)),
        _hint(me),
        Group(cards, key="claims"),
        *free_test,
        *_duelling(seat, me, suitor),
        *swapping(seat, me, suitor, key="swap"),
    ]


def events(seat: Seat[TableView], me: SuitorView, suitor: Suitor, scene: SceneView) -> list[Block]:
    blocks: list[Block] = [Heading(scene.name), _hint(me)]
    for event, deed in zip(scene.events, me.events, strict=True):
        parts: list[Block] = [_card(seat, me, event, deed), *_trying(seat, me, suitor, deed)]
        if deed.test and me.last_test and me.last_test.label == event.label:
            parts += _result(seat.table, me, me.last_test)
        blocks.append(Group(parts, key=f"event {deed.place}"))
    return [*blocks, *terms(scene), Text(scene.description, "muted")]


def defending(seat: Seat[TableView], me: SuitorView) -> list[Block]:
    """A duel that waits for its dice."""
    if not (duel := seat.table.duel):
        return []
    roll = seat.button(msg("Roll {dice}", dice=dice_text(duel.dice)), RollDuel(request=duel.request), "gold")
    return [Text(prompts.challenge(seat.table, duel), "gold"), *([roll] if duel.roller == me.id else [])]


def _hint(me: SuitorView) -> Text:
    if me.waved_off:
        return Text(msg("Not yet: {deed}. Try again!", deed=me.waved_off), "bad")
    return Text(msg("Act one out, then tap it."), "muted")


def _card(seat: Seat[TableView], me: SuitorView, written: Charm | Event, deed: DeedView) -> Card:
    card = to_read(written)
    card.key = f"{deed.kind} card {deed.place}"
    if deed.standing == "earned":
        card.style, card.badge = "accent", f"✓ {deed.dice}"
    elif deed.standing == "claimed":
        card.style, card.offer = "pending", seat.offer(WaveOff(claim=deed.claim))
        card.text = lines(card.text, msg("Claimed. Tap to take it back."))
    elif deed.standing in _SPENT:
        card.style, card.text = "spent", _SPENT[deed.standing]
    elif offer := seat.offer(ClaimDeed(player=me.id, kind=deed.kind, place=deed.place)):
        # She may strike one out, and then another has its place.
        card.offer, offer.about = offer, deed.label
        if deed.label == me.waved_off:
            # The hint above the list has usually scrolled away.
            card.text = lines(card.text, msg("Not yet, she says. Try again!"))
    return card


def _trying(seat: Seat[TableView], me: SuitorView, suitor: Suitor, deed: DeedView) -> list[Block]:
    if not deed.test or deed.standing != "open":
        return []
    if deed.opposed:
        rivals = _rivals(seat, me, key=f"contest {deed.place}")
        contest = Contest(challenger=me.id, defender="", event=deed.place)
        button = seat.button(msg("Roll against him"), contest, "accent", defender=rivals)
        blocks: list[Block] = [Fold(msg("Challenge: {event}", event=deed.label), [rivals, button])]
    else:
        dice = dice_text(suitor.virtues.rating(deed.test))
        words = msg("Roll {dice}: {event}", dice=dice, event=deed.label)
        button = seat.button(words, TryEvent(player=me.id, event=deed.place))
        blocks = [button]
    if button.offer:
        button.offer.about = deed.label
    return blocks


def _duelling(seat: Seat[TableView], me: SuitorView, suitor: Suitor) -> list[Block]:
    if not seat.table.rules.duels or me.challenged:
        return []
    rivals = _rivals(seat, me, key="duel rival")
    options = [
        (one, joined([SUITOR_VIRTUE_NAMES[one], suitor.virtues.rating(one)], " ")) for one in SUITOR_VIRTUES
    ]
    virtue = Choices(msg("With which Virtue?"), options, key="duel virtue")
    duel = Duel(challenger=me.id, defender="")
    button = seat.button(msg("Fight the duel"), duel, "accent", defender=rivals, virtue=virtue)
    blocks = [Text(prompts.DUELS, "muted"), rivals, virtue, button]
    return [Fold(msg("Challenge a rival to a duel"), blocks, key="duel")]


def _rivals(seat: Seat[TableView], me: SuitorView, key: str) -> Choices:
    rivals = [(one.id, one.player) for one in seat.table.suitors if one.id != me.id]
    return Choices(msg("Against whom?"), rivals, 0 if len(rivals) == 1 else None, key=key)


def _result(view: TableView, me: SuitorView, test: VirtueTest) -> list[Block]:
    words = joined(filter(None, [prompts.outcome(view, me, test), test.narration]), " ")
    return [landed(test.throw), Text(words, "gold" if test.passed else "bad")]
