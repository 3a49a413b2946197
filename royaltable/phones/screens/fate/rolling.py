"""Asking for a roll, improving it, and helping with someone else's."""

from collections.abc import Callable

from royaltable.core.command import AnyCommand
from royaltable.core.faces import read_fate_faces
from royaltable.core.text import PHRASE_LIMIT, signed
from royaltable.games.fate.commands.invokes import Invoke, InvokeInContest, UseStunt
from royaltable.games.fate.commands.queue import AskToRoll, CancelRoll, TakeRoll
from royaltable.games.fate.commands.rolls import EnterDice, Help, NameResult, SetMethod
from royaltable.games.fate.terms import ACTION_NAMES, APPROACHES, Role, rated, rung
from royaltable.games.fate.view import IntentView, RollView, SideView, TableView
from royaltable.messages import msg
from royaltable.phones.blocks import (
    Block,
    Box,
    Button,
    Card,
    Choices,
    Fold,
    Group,
    Heading,
    Input,
    Offer,
    Text,
)
from royaltable.phones.screens.fate.parts import Part, Player, aside, aspect_card, roll_blocks
from royaltable.phones.screens.fate.sheet import by_rating


def asking(player: Player) -> list[Block]:
    """One tap on an approach rolls, or joins the queue if the table is busy."""
    table, me = player.table, player.own.me
    if me.out:
        return [Text(msg("You are out of this scene, but can still steer the story."), "muted")]
    if obstacle := player.seat.obstacle(AskToRoll(character=me.id, method=me.approaches[0].key)):
        return [Text(obstacle, "muted")]
    fighting = table.struggle is not None and table.struggle.kind == "conflict"
    actions = [action for action in ACTION_NAMES if action != "defend"]
    usual = actions.index("attack" if fighting else "overcome")
    inputs: dict[str, Input] = {
        "action": Choices(msg("To"), [(each, ACTION_NAMES[each]) for each in actions], usual, key="action")
    }
    if foes := [(foe.id, foe.name) for foe in table.foes if not (foe.out or foe.friendly)]:
        key = f"against {' '.join(foe for foe, _ in foes)}"
        inputs["opponent"] = Choices(
            msg("Against"), [*foes, (None, msg("A difficulty"))], 0 if fighting else len(foes), key=key
        )

    def button(key: str, rating: int) -> Button:
        return player.seat.button(
            rated(key, rating), AskToRoll(character=me.id, method=key), "", confirm="", **inputs
        )

    return [
        *_at_hand(table),
        *inputs.values(),
        Heading(msg("Tap how you do it, to roll"), small=True),
        *_approaches(player, button),
    ]


def _at_hand(table: TableView) -> list[Block]:
    """What a roll would be for, and against."""
    struggle, difficulty = table.struggle, msg("Difficulty: {rung}", rung=rung(table.difficulty))
    now = next((mark.text for mark in struggle.marks if mark.current), None) if struggle else None
    if struggle is None:
        words = difficulty
    elif struggle.kind == "challenge":
        words = aside(msg("Next task: {task}", task=now) if now else struggle.title, difficulty)
    elif struggle.kind == "conflict":
        words = aside(struggle.title, msg("To act: {name}", name=now) if now else None)
    else:
        words = struggle.title
    return [Text(words, "accent", key="at hand")]


def waiting(player: Player, intent: IntentView) -> Part:
    seat, take = player.seat, TakeRoll(intent=intent.id)
    note = msg("The table is free.") if intent.due else msg("It waits its turn.")
    foot = [seat.button(msg("Never mind"), CancelRoll(intent=intent.id), "quiet")]
    if player.may(take):
        foot.append(seat.button(msg("Roll now"), take, "gold"))
    return Part([Card(intent.words, note, style="pending", key="intent")], foot)


def own_roll(player: Player, roll: RollView, role: Role) -> Part:
    seat, own = player.seat, player.own
    side, blocks = _side_of(roll, role), roll_blocks(roll)
    if side.request:
        faces = Box(msg("What your dice show"), hint="+-0+", read=read_fate_faces, key="faces")
        enter = EnterDice(request=side.request, faces=None)
        blocks.append(Group([faces, seat.button(msg("Enter them"), enter, faces=faces)], "row"))
        return Part(blocks, [seat.button(msg("Let the app roll"), enter, "gold")])
    if roll.outcome is None:
        return Part(blocks)
    if own.odds:
        blocks.append(Text(own.odds, key="odds"))
    if roll.names_aspect and role == "actor":
        name = Box(msg("Name what you make"), roll.name, limit=PHRASE_LIMIT, key=f"result {roll.id}")
        blocks.append(seat.saving(name, NameResult(roll=roll.id, text=""), "text"))
    for stunt in own.me.stunts:
        if stunt.kind == "bonus" and stunt.id in own.stunts:
            offer = seat.offer(UseStunt(character=player.id, stunt=stunt.id, roll=roll.id))
            blocks.append(Card(stunt.name, stunt.rule, "+2", offer=offer, key=stunt.id))

    def change(key: str, rating: int) -> Button:
        move = SetMethod(roll=roll.id, role=role, method=key)
        return seat.button(rated(key, rating), move, "accent" if key == side.method else "")

    blocks += _invoking(
        player, lambda aspect: Invoke(roll=roll.id, aspect=aspect, role=role), f"effect {roll.id}"
    )
    blocks.append(Fold(msg("Do it another way"), _approaches(player, change), key="method"))
    blocks.append(Text(msg("The GM settles it once you are done."), "muted"))
    # The dice scroll away above the aspects, so the foot says what an invoke has done.
    return Part(blocks, [Text(aside(signed(side.total or 0), roll.verdict), "gold", key="standing")])


def others_roll(player: Player, roll: RollView) -> Part:
    blocks, foot = roll_blocks(roll), list[Block]()
    friends = {
        each.id for each in (*player.table.characters, *(foe for foe in player.table.foes if foe.friendly))
    }
    role: Role = "actor" if roll.actor.character in friends else "opposition"
    side = _side_of(roll, role)
    if player.own.in_contest:
        return Part([*blocks, *in_contest(player)])
    if (
        player.may(helping := Help(roll=roll.id, character=player.id, role=role))
        and side.character in friends
    ):
        words = (
            msg("Stop helping") if player.id in side.helpers else msg("Help {name}, for +1", name=side.name)
        )
        foot.append(player.seat.button(words, helping))
    if roll.outcome is not None:
        cards = _invoking(
            player, lambda aspect: Invoke(roll=roll.id, aspect=aspect, role=role, by=player.id), ""
        )
        blocks.append(Fold(msg("Invoke for {name}", name=side.name), cards, key="for another"))
    return Part(blocks, foot)


def in_contest(player: Player) -> list[Block]:
    blocks = _invoking(
        player, lambda aspect: InvokeInContest(character=player.id, aspect=aspect), "contest effect"
    )
    return [Text(msg("You can invoke until the exchange is scored."), "muted"), *blocks]


def _side_of(roll: RollView, role: Role) -> SideView:
    return roll.actor if role == "actor" else roll.opposition


def _approaches(player: Player, button: Callable[[str, int], Button]) -> list[Block]:
    """Skills at +0 are many and seldom rolled, so they are folded away."""
    ratings = by_rating(player.own.me)
    usual = [each for each in ratings if each.rating or len(ratings) <= len(APPROACHES)]
    blocks: list[Block] = [Group([button(each.key, each.rating) for each in usual], "grid", key="approaches")]
    if rest := [button(each.key, each.rating) for each in ratings if each not in usual]:
        blocks.append(Fold(msg("The rest, at +0"), [Group(rest, "grid")], key="unrated"))
    return blocks


def _invoking(player: Player, invoke: Callable[[str], AnyCommand], effect_key: str) -> list[Block]:
    """A card for each aspect. With `effect_key`, he picks first between +2 and a reroll."""
    effect = Choices(msg("Invoke for"), [(False, "+2"), (True, msg("A reroll"))], 0, key=effect_key)
    cards: list[Block] = []
    folded: list[Block] = []
    roll = player.table.roll
    rolling = (player.id, *((roll.actor.character, roll.opposition.character) if roll else ()))
    theirs = {a.id for other in player.table.characters if other.id not in rolling for a in other.aspects}
    for each in player.own.invokes:
        move, card = invoke(each.aspect.id), aspect_card(each.aspect, each.owner)
        card.badge = msg("free") if each.free else msg("used") if each.used else msg("1 point")
        card.obstacle = player.seat.obstacle(move)
        card.offer = None if card.obstacle else Offer(move, {"reroll": effect} if effect_key else {})
        (folded if each.aspect.id in theirs and not each.free else cards).append(card)
    more = [Fold(msg("The others’ aspects"), folded, key="their aspects")] if folded else []
    return [*([effect] if effect_key else []), Group(cards, key="invokes"), *more]
