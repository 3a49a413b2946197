"""Building the table view, field by field."""

from royaltable.core.text import signed
from royaltable.games.fate.cast import Actor, Aspect, Character, Consequence, Foe, Zone
from royaltable.games.fate.commands.harm import ways_to_absorb
from royaltable.games.fate.commands.milestones import GAINS, OFFERS
from royaltable.games.fate.commands.queue import is_due
from royaltable.games.fate.commands.results import names_an_aspect, results, verdict
from royaltable.games.fate.commands.struggles import VICTORIES_TO_WIN, entrant_rolling, task_at_hand, winner
from royaltable.games.fate.dials import PRESET_NAMES, Dials
from royaltable.games.fate.matters import (
    Challenge,
    Compel,
    Conflict,
    Contest,
    Entrant,
    Hit,
    Intent,
    Roll,
    Side,
)
from royaltable.games.fate.prompts import question
from royaltable.games.fate.state import Campaign
from royaltable.games.fate.terms import (
    ACTION_NAMES,
    HIGH_CONCEPT,
    TASK_OUTCOMES,
    TROUBLE,
    Role,
    method_name,
    outcome,
    quoted,
    rated,
    track_name,
)
from royaltable.games.fate.view import (
    ActorView,
    AspectKind,
    AspectView,
    BoxView,
    CharacterView,
    CompelView,
    DetailView,
    GainView,
    HitView,
    IntentView,
    Mark,
    RatingView,
    RollView,
    SideView,
    SlotView,
    StruggleView,
    StuntView,
    TableView,
    WayView,
    ZoneView,
)
from royaltable.messages import Message, joined, listed, msg, plural

_SLOT_TITLES = {HIGH_CONCEPT: msg("High concept"), TROUBLE: msg("Trouble")}


def kind_of(state: Campaign, owner: Actor | None, aspect: Aspect) -> AspectKind:
    if isinstance(aspect, Consequence):
        return aspect.severity
    if owner:
        return (
            "concept"
            if aspect is owner.aspects[0]
            else "trouble"
            if aspect is owner.aspects[1]
            else "personal"
        )
    if aspect.boost:
        return "boost"
    return "world" if any(aspect is other for other in state.world.aspects) else "situation"


def aspect_view(state: Campaign, owner: Actor | None, aspect: Aspect) -> AspectView:
    names = {actor.id: actor.called for actor in state.present} if aspect.on or aspect.holders else {}
    zones = {zone.id: zone.name for zone in state.shown.zones} if aspect.on else {}
    return AspectView(
        id=aspect.id,
        text=aspect.words,
        kind=kind_of(state, owner, aspect),
        free=aspect.free,
        gm_free=aspect.gm_free,
        on=(names | zones).get(aspect.on or "", ""),
        holders=[state.short_name(state.actor(holder)) for holder in aspect.holders if holder in names],
    )


def billing(actor: Actor) -> Message:
    if isinstance(actor, Foe) and actor.mooks > 1:
        return msg("{name} ×{mooks}", name=actor.called, mooks=actor.mooks)
    return joined([actor.called])


def _name(state: Campaign, character: str) -> Message:
    return joined([state.short_name(state.actor(character))])


def _actor(state: Campaign, actor: Actor) -> ActorView:
    zone = next((zone for zone in state.shown.zones if zone.id == actor.zone), None)
    return ActorView(
        id=actor.id,
        friendly=actor.camp == "players",
        zone_id=zone.id if zone else None,
        name=billing(actor),
        short_name=billing(actor) if isinstance(actor, Foe) and actor.is_mook else _name(state, actor.id),
        aspects=[aspect_view(state, actor, aspect) for aspect in actor.written if not aspect.hidden],
        zone=zone.name if zone else "",
        out=actor.out,
        acting=isinstance(state.struggle, Conflict) and state.struggle.turn == actor.id,
    )


def character_view(state: Campaign, player: Character) -> CharacterView:
    return CharacterView(
        **dict(_actor(state, player)),
        points=player.points,
        player=player.name,
        character=player.character,
        description=player.description,
        presence=player.presence,
        ready=player.ready,
        refresh=player.refresh,
        stress=[
            BoxView(number=number, worth=box.worth, track=track_name(box.track), marked=box.marked)
            for number, box in enumerate(player.stress, 1)
        ],
        approaches=[
            RatingView(key=key, name=method_name(key), rating=n) for key, n in player.ratings.items()
        ],
        stunts=[
            StuntView(id=s.id, name=s.name, rule=s.rule, kind=s.kind, used=s.used) for s in player.stunts
        ],
        slots=[
            SlotView(
                id=aspect.id,
                title=_SLOT_TITLES.get(slot) or msg("Aspect {number}", number=slot + 1),
                text=aspect.text,
                question=question(state.players, player, slot),
            )
            for slot, aspect in enumerate(player.aspects)
        ],
        gains=[
            GainView(gain=gain, words=OFFERS[gain], taken=gain in player.gains)
            for gain in (GAINS[state.milestone] if state.milestone else ())
        ],
    )


def _zone(state: Campaign, zone: Zone) -> ZoneView:
    aspects = [aspect for aspect in state.shown.aspects if aspect.on == zone.id and not aspect.hidden]
    return ZoneView(
        id=zone.id,
        name=zone.name,
        people=[billing(actor) for actor in state.standing if actor.zone == zone.id],
        aspects=[aspect_view(state, None, aspect) for aspect in aspects],
    )


def hit_view(state: Campaign, hit: Hit) -> HitView:
    actor, ways = state.actor(hit.character), None
    if isinstance(actor, Character):
        ways = [
            WayView(words=way.words, boxes=list(way.boxes), severities=list(way.severities))
            for way in ways_to_absorb(state, hit)
        ]
    return HitView(id=hit.id, character=actor.id, name=actor.called, shifts=hit.shifts, ways=ways)


def compel_view(state: Campaign, compel: Compel) -> CompelView:
    return CompelView(
        **compel.model_dump(exclude={"trouble"}),
        name=state.short_name(state.actor(compel.character)),
        by_name=state.short_name(state.actor(compel.by)) if compel.by else "",
    )


def intent_view(state: Campaign, intent: Intent) -> IntentView:
    action, approach = ACTION_NAMES[intent.action], method_name(intent.method)
    if intent.opponent:
        name = _name(state, intent.opponent)
        words = msg("{action} with {approach}, against {name}", action=action, approach=approach, name=name)
    else:
        words = msg("{action} with {approach}", action=action, approach=approach)
    return IntentView(
        id=intent.id,
        character=intent.character,
        name=state.short_name(state.actor(intent.character)),
        words=words,
        due=is_due(state, intent.character, intent.action),
    )


def _spotlight(state: Campaign) -> str | None:
    rolling = (state.roll.actor.character, state.roll.opposition.character) if state.roll else ()
    turn = state.struggle.turn if isinstance(state.struggle, Conflict) else None
    busy = (state.hit.character if state.hit else None, *rolling, turn)
    return next((character for character in busy if state.played_by(character)), None)


def _rules(dials: Dials) -> Message:
    if dials.preset == "accelerated":
        return msg("Fate Accelerated, with story details from Fate Core")
    return PRESET_NAMES.get(dials.preset or "") or msg("Fate, with the group's own dials")


def _working(state: Campaign, side: Side) -> Message | None:
    parts = [rated(side.method, side.rating)] if side.method else []
    for bonus in side.bonuses:
        if bonus.value:
            parts.append(msg("{source} {bonus}", source=bonus.label, bonus=signed(bonus.value)))
        else:
            parts.append(msg("{source} reroll", source=bonus.label))
    parts += [msg("{name} +1", name=_name(state, helper)) for helper in side.helpers]
    if side.extra > 0:
        parts.append(msg("help {bonus}", bonus=signed(side.extra)))
    elif side.extra:
        parts.append(msg("ruling {penalty}", penalty=signed(side.extra)))
    return joined(parts, " · ") if parts else None


def _side(state: Campaign, roll: Roll, role: Role) -> SideView:
    side = roll.side(role)
    racing = entrant_rolling(state, roll)
    unrivalled = racing and role == "opposition" and roll.rival is None
    fixed = msg("Nobody to beat yet") if unrivalled else msg("Best so far") if racing else msg("Difficulty")
    return SideView(
        character=side.character,
        method=side.method,
        helpers=list(side.helpers),
        request=side.request.id if side.request else None,
        name=_name(state, side.character) if side.character else fixed,
        working=_working(state, side),
        has_dice=side.character is not None,
        dice=list(side.dice),
        total=None if side.waiting or unrivalled else side.total,
    )


def _roll(state: Campaign, roll: Roll) -> RollView:
    usual = None if roll.waiting else results(state, roll)[0]
    return RollView(
        id=roll.id,
        name=roll.name,
        names_aspect=bool(usual and names_an_aspect(roll, usual)),
        action=roll.action,
        actor=_side(state, roll, "actor"),
        opposition=_side(state, roll, "opposition"),
        outcome=None if roll.waiting else outcome(roll.margin()),
        verdict=verdict(state, roll, usual) if usual else msg("Roll the dice"),
    )


def _question(state: Campaign) -> tuple[Message, Message] | None:
    if compel := state.compel:
        return msg("A compel for {name}", name=state.actor(compel.character).called), quoted(compel.aspect)
    if hit := state.hit:
        shifts = plural("{count} shift to absorb", "{count} shifts to absorb", hit.shifts)
        return msg("A hit on {name}", name=state.actor(hit.character).called), shifts
    return None


def _runner(state: Campaign, contest: Contest, entrant: Entrant) -> Mark:
    # While it is the one to beat, an entrant's roll is in the open one, where it can still change.
    total = (
        state.roll.opposition.total if state.roll and state.roll.rival == entrant.character else entrant.total
    )
    score = joined([min(entrant.victories, VICTORIES_TO_WIN), VICTORIES_TO_WIN], "/")
    return Mark(
        text=listed(_name(state, member) for member in entrant.members),
        note=score if total is None else msg("{score} ({total})", score=score, total=signed(total)),
        current=entrant is winner(contest),
        character=entrant.character,
        victories=entrant.victories,
        total=total,
    )


def _struggle(state: Campaign) -> StruggleView | None:
    match state.struggle:
        case Conflict(order=order, turn=turn, exchange=exchange):
            marks = [
                Mark(text=_name(state, c), character=c, current=c == turn, done=state.actor(c).out)
                for c in order
            ]
            return StruggleView(
                kind="conflict", title=msg("Conflict, exchange {number}", number=exchange), marks=marks
            )
        case Contest(entrants=entrants, exchange=exchange) as contest:
            marks = [_runner(state, contest, entrant) for entrant in entrants]
            return StruggleView(
                kind="contest",
                goal=VICTORIES_TO_WIN,
                title=msg("Contest, exchange {number}", number=exchange),
                marks=marks,
            )
        case Challenge(tasks=tasks):
            marks = [
                Mark(
                    text=joined([task.text]),
                    note=TASK_OUTCOMES[task.outcome] if task.outcome else None,
                    current=task is task_at_hand(state),
                )
                for task in tasks
            ]
            return StruggleView(kind="challenge", title=msg("Challenge"), marks=marks)
    return None


def table_view(state: Campaign) -> TableView:
    scene = state.shown
    loose = (*scene.aspects, *state.world.aspects)
    return TableView(
        world=state.world.title,
        premise=state.world.premise,
        night=state.night,
        scene_number=state.scene_number,
        scene=scene.title,
        pool=state.pool,
        difficulty=state.difficulty,
        aspects=[aspect_view(state, None, aspect) for aspect in loose if not aspect.hidden],
        zones=[zone.name for zone in scene.zones],
        characters=[character_view(state, player) for player in state.players],
        foes=[_actor(state, foe) for foe in scene.foes if not foe.hidden],
        roll=_roll(state, state.roll) if state.roll else None,
        question=_question(state),
        struggle=_struggle(state),
        milestone=state.milestone,
        places=[_zone(state, zone) for zone in scene.zones],
        spotlight=_spotlight(state),
        hit=hit_view(state, state.hit) if state.hit else None,
        compels=[compel_view(state, compel) for compel in state.compels],
        details=[
            DetailView(id=d.id, name=state.short_name(state.player(d.player)), text=d.text)
            for d in state.details
        ],
        queue=[intent_view(state, intent) for intent in state.queue],
        card=state.card,
        last_time=state.journal.value[-1].value.recalled if state.journal.value else [],
        tonight=state.tonight.value.deeds,
        rules=_rules(state.dials),
        approach_noun=state.dials.noun,
        spreads=state.dials.has_spreads,
    )
