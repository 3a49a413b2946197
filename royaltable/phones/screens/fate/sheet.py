"""A character sheet on a phone: making it, reading it, and growing it at a milestone."""

from itertools import groupby

from royaltable.core.text import NAME_LIMIT, PHRASE_LIMIT, PROSE_LIMIT, signed
from royaltable.games.fate.commands.aspects import WriteAspect
from royaltable.games.fate.commands.characters import (
    AdjustApproach,
    DescribeCharacter,
    RemoveStunt,
    SetReady,
    SwapApproaches,
    UseSpread,
    WriteStunt,
)
from royaltable.games.fate.commands.invokes import UseStunt
from royaltable.games.fate.commands.milestones import TakeBackGains
from royaltable.games.fate.prompts import SPREAD_NAMES, SPREADS
from royaltable.games.fate.terms import ACTION_NAMES, APPROACHES, SIZE_NAMES, rated
from royaltable.games.fate.view import CharacterView, RatingView, SlotView, StuntView
from royaltable.messages import Message, joined, msg
from royaltable.phones.blocks import Block, Box, Card, Choices, Fold, Group, Heading, Text, Tokens
from royaltable.phones.screens.fate.parts import Part, Player, aside, aspect_card


def making(player: Player) -> Part:
    """Everything is kept as it is typed, so everyone can write at once."""
    seat, me = player.seat, player.own.me
    name = Box(msg("Your character’s name"), me.character, limit=NAME_LIMIT, key="character")
    about = Box(msg("What are they like?"), me.description, lines=2, limit=PROSE_LIMIT, key="description")
    blocks: list[Block] = [
        Heading(msg("Make your character")),
        seat.saving(name, DescribeCharacter(player=me.id, part="character", text=""), "text"),
    ]
    for slot in me.slots:
        if slot is me.slots[2]:
            blocks.append(Text(msg("The rest can wait until you find them in play."), "muted"))
        blocks.append(seat.saving(_slot_box(slot, asking=True), WriteAspect(aspect=slot.id, text=""), "text"))
    blocks += [
        Heading(player.table.approach_noun, small=True),
        _ratings(me),
        *([Text(player.own.hint, "gold")] if player.own.hint else []),
        *_spreads(player),
        _swapping(player),
        Heading(msg("Stunts"), small=True),
        *(_editing_stunt(player, stunt) for stunt in me.stunts),
        *_new_stunt(player),
        seat.saving(about, DescribeCharacter(player=me.id, part="description", text=""), "text"),
    ]
    return Part(blocks, [seat.button(msg("I am ready"), SetReady(player=me.id), "gold")])


def sheet(player: Player, *, editing: bool) -> list[Block]:
    """With `editing`, blanks can be filled in here. Otherwise the first tab is doing that."""
    me = player.own.me
    blocks: list[Block] = [
        Card(me.name, me.description, icon="emblems/fate", style="portrait"),
        points(me),
        _ratings(me),
        Heading(msg("Aspects"), small=True),
        Group([aspect_card(aspect) for aspect in me.aspects], key="aspects"),
    ]
    if editing and (blank := next((slot for slot in me.slots if not slot.text), None)):
        blocks.append(Fold(msg("Fill in an aspect"), _rewriting(player, blank), key="blank"))
    blocks += [Heading(msg("Stunts"), small=True), *(_stunt(player, stunt) for stunt in me.stunts)]
    blocks += _new_stunt(player) if editing else []
    for _, boxes in groupby(me.stress, lambda box: box.track.text + repr(box.track.args)):
        track = list(boxes)
        marks = [
            Card(str(box.worth), badge="✕" if box.marked else "", style="spent" if box.marked else "")
            for box in track
        ]
        blocks += [Heading(track[0].track, small=True), Group(marks, "row")]
    return blocks


def points(me: CharacterView) -> Tokens:
    return Tokens(me.points, msg("Fate Points, refresh {refresh}", refresh=me.refresh), "coin", key="points")


def milestone(player: Player) -> Part:
    seat, me = player.seat, player.own.me
    assert player.table.milestone
    gains = [
        Card(gain.words, badge="✓" if gain.taken else "", style="accent" if gain.taken else "")
        for gain in me.gains
    ]
    blocks: list[Block] = [
        Heading(msg("Milestone: {size}", size=SIZE_NAMES[player.table.milestone])),
        Group(gains, key="gains"),
        _ratings(me),
    ]
    raises = [(each, AdjustApproach(character=me.id, approach=each.key, by=1)) for each in me.approaches]
    if buttons := [
        seat.button(rated(each.key, each.rating + 1), move) for each, move in raises if player.may(move)
    ]:
        blocks.append(Fold(msg("Raise one"), [Group(buttons, "grid")], key="raise"))
    renames = [block for slot in me.slots for block in _rewriting(player, slot)]
    blocks += [
        _swapping(player),
        Fold(msg("Rename an aspect"), renames, key="rename"),
        *_new_stunt(player),
        *(
            _stunt_form(player, msg("Swap “{stunt}” for another", stunt=stunt.name), stunt)
            for stunt in me.stunts
        ),
    ]
    back = TakeBackGains(player=me.id)
    return Part(blocks, [seat.button(msg("Take my picks back"), back)] if player.may(back) else [])


def by_rating(me: CharacterView) -> list[RatingView]:
    """Six approaches keep their places. A long list of skills starts with the best."""
    few = len(me.approaches) <= len(APPROACHES)
    return me.approaches if few else sorted(me.approaches, key=lambda each: -each.rating)


def _ratings(me: CharacterView) -> Block:
    shown = [each for each in by_rating(me) if each.rating or len(me.approaches) <= len(APPROACHES)]
    return Group([Card(each.name, badge=signed(each.rating)) for each in shown], "grid", key="ratings")


def _slot_box(slot: SlotView, *, asking: bool = False) -> Box:
    return Box(
        aside(slot.title, slot.question) if asking else slot.title,
        slot.text,
        limit=PHRASE_LIMIT,
        key=f"aspect {slot.id}",
    )


def _rewriting(player: Player, slot: SlotView) -> list[Block]:
    box, move = _slot_box(slot), WriteAspect(aspect=slot.id, text="")
    asked: list[Block] = [] if slot.text else [Text(slot.question, "muted")]
    return [*asked, Group([box, player.seat.button(msg("Keep"), move, text=box)], "row")]


def _spreads(player: Player) -> list[Block]:
    cards = []
    for key, ratings in SPREADS.items() if player.table.spreads else ():
        move = UseSpread(character=player.id, spread=key)
        best = sorted(zip(APPROACHES, ratings, strict=True), key=lambda pair: -pair[1])[:3]
        has = tuple(each.rating for each in player.own.me.approaches) == ratings
        words = joined(rated(*pair) for pair in best)
        cards.append(
            Card(SPREAD_NAMES[key], words, style="accent" if has else "", offer=player.seat.offer(move))
        )
    return [Fold(msg("Pick a ready-made set"), cards, key="spreads")] if cards else []


def _swapping(player: Player) -> Block:
    options = [(each.key, rated(each.key, each.rating)) for each in player.own.me.approaches]
    one, another = (
        Choices(msg("This one"), options, key="swap one"),
        Choices(msg("With this"), options, key="swap other"),
    )
    move = SwapApproaches(character=player.id, one="", another="")
    return Fold(
        msg("Swap two"),
        [one, another, player.seat.button(msg("Swap them"), move, "accent", one=one, another=another)],
        key="swap",
    )


def _stunt(player: Player, stunt: StuntView) -> Card:
    card = Card(stunt.name, stunt.rule, style="spent" if stunt.used else "", key=stunt.id)
    if stunt.kind != "bonus" and (offer := player.seat.offer(UseStunt(character=player.id, stunt=stunt.id))):
        card.offer, card.badge = offer, msg("Use")
    return card


def _editing_stunt(player: Player, stunt: StuntView) -> Block:
    move = RemoveStunt(character=player.id, stunt=stunt.id)
    remove = player.seat.button(msg("Remove it"), move, "quiet", confirm=msg("Tap again to remove it"))
    return Fold(stunt.name, [Text(stunt.rule), remove], key=stunt.id)


def _new_stunt(player: Player) -> list[Block]:
    has_room = player.may(WriteStunt(character=player.id, name="?", text="?"))
    return [_stunt_form(player, msg("Add a stunt"), None)] if has_room else []


def _stunt_form(player: Player, title: Message, old: StuntView | None) -> Fold:
    seat, key = player.seat, f"stunt {old.id if old else 'new'}"
    name = Box(msg("The stunt’s name"), limit=PHRASE_LIMIT, key=f"{key} name")
    text = Box(msg("When it applies, or what it does"), lines=2, limit=PROSE_LIMIT, key=f"{key} text")
    approach = Choices(
        msg("For +2, with"),
        [([each.key], each.name) for each in player.own.me.approaches],
        key=f"{key} approach",
    )
    action = Choices(
        msg("For +2, to"), [([each], words) for each, words in ACTION_NAMES.items()], key=f"{key} action"
    )
    move = WriteStunt(character=player.id, name="", replaces=old.id if old else None)
    bonus, nightly = (move.model_copy(update={"kind": kind}) for kind in ("bonus", "nightly"))
    blocks: list[Block] = [
        name,
        text,
        approach,
        action,
        seat.button(
            msg("Keep it as +2"), bonus, "accent", name=name, text=text, approaches=approach, actions=action
        ),
        Group(
            [
                seat.button(msg("Once a night"), nightly, name=name, text=text),
                seat.button(msg("The GM applies it"), move, name=name, text=text),
            ],
            "row",
        ),
    ]
    return Fold(title, blocks, key=key)
