"""Random play of Fate Accelerated."""

from royaltable.core.packed import Packed
from royaltable.games.fate.cast import Aspect, Box, Foe, Scene
from royaltable.games.fate.commands import (
    aspects,
    cast,
    characters,
    contests,
    dials,
    harm,
    invokes,
    journal,
    milestones,
    opposition,
    points,
    preparation,
    queue,
    results,
    rolls,
    scenes,
    sheets,
    struggles,
    zones,
)
from royaltable.games.fate.dials import PRESETS, Dials, Track
from royaltable.games.fate.matters import Challenge, Conflict, Contest
from royaltable.games.fate.prompts import SPREADS
from royaltable.games.fate.sheet import Sheet, SheetStunt
from royaltable.games.fate.terms import ACTIONS, ROLES, SHIFTS, TASK_OUTCOMES

PHASES = (
    "world",
    "characters",
    "table",
    "roll",
    "hit",
    "compel",
    "conflict",
    "contest",
    "challenge",
    "milestone",
)
PUBLIC = ()
NAMES = ("Ann", "<b>Bo</b>", "Tom & Jerry", "*Di*", "W" * 40, "ليلى", "../CON", "Flo 🎲", "")
WORDS = (
    "On Fire",
    "<i>Slippery</i> & dark",
    "Owes the ferryman more than can ever be paid in coin",
    "W" * 80,
    "",
)


DIALS = (
    *PRESETS.values(),
    PRESETS["accelerated"],
    Dials(
        approaches=["<b>Guts</b>", "good", "W" * 40],
        spread=[2, 1],
        tracks=[Track(name="Nerve", boxes=[2, 2])],
    ),
    Dials(approaches=["Twice", "twice"]),
)


def phase(state):
    if not state.night:
        return "characters" if state.players else "world"
    waiting = [name for name in ("milestone", "compel", "hit", "roll") if getattr(state, name)]
    return waiting[0] if waiting else state.struggle.kind if state.struggle else "table"


def moves(state, rng):
    found = _preparing(state, rng)
    if not state.players:
        return found
    found += _sheets(state, rng)
    if not state.night:
        return [*found, scenes.Begin(), scenes.Begin()]
    if not state.party:
        return [characters.SetPresence(player=rng.choice(state.players).id, presence="here")]
    pressing = _pressing(state, rng)
    if pressing and rng.random() < 0.7:
        return pressing
    return found + _playing(state, rng) + _campaigning(state, rng) + _struggling(state, rng) * 2


def _preparing(state, rng):
    scene, text = rng.choice(state.scenes), rng.choice(WORDS)
    found = [
        characters.AddCharacters(names=rng.sample(NAMES, 2)),
        characters.DescribeWorld(part=rng.choice(["title", "premise", "notes"]), text=text),
        aspects.AddAspect(
            text=text, scene=rng.choice([None, scene.id]), kind=rng.choice(["plain", "hidden", "boost"])
        ),
        preparation.PrepareScene(title=text),
        preparation.DescribeScene(scene=scene.id, part=rng.choice(["title", "notes"]), text=text),
        preparation.RemoveScene(scene=scene.id),
        zones.AddZone(scene=scene.id, name=rng.choice(NAMES)),
        opposition.AddFoe(
            scene=rng.choice([None, *[scene.id] * 4]),
            name=rng.choice(["4 guards", *NAMES]),
            mooks=rng.random() < 0.5,
        ),
    ]
    if scene.zones:
        zone = rng.choice(scene.zones).id
        found += [zones.RemoveZone(zone=zone), zones.RenameZone(zone=zone, name=rng.choice(NAMES))]
    if scene.guests:
        found.append(cast.DropGuest(scene=scene.id, character=rng.choice(scene.guests).character))
    if rng.random() < 0.2:
        found += [dials.SetDials(dials=rng.choice(DIALS)), _import(rng)]
    if members := [*state.foes, *state.shelved]:
        character = rng.choice(members).id
        found += [
            cast.BringIn(character=character, scene=scene.id, hidden=rng.random() < 0.2),
            cast.RemoveFromCast(character=character),
            opposition.SetFriendly(character=character, friendly=rng.random() < 0.3),
            opposition.DescribeFoe(
                character=character, part=rng.choice(["name", "good_at", "bad_at", "notes"]), text=text
            ),
            opposition.CountMooks(character=character, mooks=rng.randint(0, 13)),
            opposition.SetBoxes(character=character, boxes=rng.randint(0, 7)),
            opposition.StageFoe(character=character, hidden=rng.random() < 0.4),
            opposition.RemoveFoe(character=character),
        ]
    return found


def _import(rng):
    sheet = Sheet(
        name=rng.choice(NAMES),
        aspects=rng.sample(WORDS, 3),
        approaches={"Quick": 3, "Sailing": 2},
        stunts=[SheetStunt(name="Sea Legs", text=rng.choice(WORDS))],
        consequences={"moderate": rng.choice(WORDS)},
    )
    return sheets.AddSheets(**{rng.choice(["players", "cast"]): [sheet]}, dials=rng.choice([None, *DIALS]))


def _sheets(state, rng):
    actor, player, text = (
        rng.choice([*state.everyone, *state.shelved]),
        rng.choice(state.players),
        rng.choice(WORDS),
    )
    character, (one, another) = actor.id, rng.sample(state.dials.approaches, 2)
    terms = {
        "kind": rng.choice(["bonus", "nightly", "free"]),
        "approaches": [one, another][: rng.randint(0, 2)],
        "actions": rng.sample(list(ACTIONS), rng.randint(0, 2)),
    }
    found = [
        *(aspects.WriteAspect(aspect=aspect.id, text=rng.choice(WORDS)) for aspect in actor.aspects[:3]),
        characters.DescribeCharacter(
            player=character, part=rng.choice(["character", "description"]), text=text
        ),
        characters.UseSpread(character=character, spread=rng.choice(list(SPREADS))),
        characters.AdjustApproach(character=character, approach=one, by=rng.choice([-1, 1])),
        characters.SwapApproaches(character=character, one=one, another=another),
        characters.AdjustRefresh(player=player.id, by=rng.choice([-1, 1])),
        characters.WriteStunt(character=character, name=rng.choice(NAMES), text=text, **terms),
        characters.SetReady(player=player.id, ready=rng.random() < 0.7),
    ]
    if len(state.players) > 3:
        found.append(characters.RemoveCharacter(player=player.id))
    if actor.stunts:
        stunt = rng.choice(actor.stunts).id
        found += [
            characters.RemoveStunt(character=character, stunt=stunt),
            invokes.UseStunt(character=character, stunt=stunt, roll=state.roll and state.roll.id),
        ]
    return found


def _pressing(state, rng):
    role, actor = rng.choice(ROLES), rng.choice(state.present)
    if state.milestone:
        take_back = milestones.TakeBackGains(player=rng.choice(state.players).id)
        return [milestones.FinishMilestone(), take_back, *_sheets(state, rng)[3:7]]
    if state.compels:
        compel = rng.choice(state.compels).id
        return [
            points.AnswerCompel(compel=compel, accept=rng.random() < 0.5, complication=rng.choice(WORDS)),
            points.SetProposer(compel=compel, by=rng.choice(state.players).id),
            points.WithdrawCompel(compel=compel),
            points.ApproveCompel(compel=compel),
        ]
    if state.hit:
        taken = [(severity, rng.choice(WORDS)) for severity in rng.sample(list(SHIFTS), rng.randint(0, 2))]
        return [
            harm.Absorb(
                hit=state.hit.id, boxes=rng.sample([1, 2, 3], rng.choice([0, 1, 1, 2])), consequences=taken
            )
        ]
    if not state.roll:
        takes = [queue.TakeRoll(intent=intent.id) for intent in state.queue]
        return [*takes, rolls.SetDifficulty(difficulty=rng.randrange(9))] if takes else []
    if state.roll.waiting:
        return [rolls.EnterDice(request=state.roll.request.id, faces=rng.choice([None, [1, 1, 0, -1], [2]]))]
    return [
        *(
            results.Settle(roll=state.roll.id, choice=choice, name=rng.choice(WORDS))
            for choice in (0, 0, 0, 1)
        ),
        invokes.Invoke(roll=state.roll.id, aspect=_aspect(state, rng), role=role, reroll=rng.random() < 0.3),
        invokes.Invoke(roll=state.roll.id, aspect=_aspect(state, rng), role=role, by=actor.id),
        rolls.SetAction(roll=state.roll.id, action="advantage", aspect=_aspect(state, rng)),
        rolls.SetMethod(roll=state.roll.id, role=role, method=rng.choice(state.dials.approaches)),
        rolls.SetOpposition(roll=state.roll.id, opponent=rng.choice([None, actor.id])),
        rolls.AdjustTotal(roll=state.roll.id, role=role, by=rng.choice([-1, 1])),
        rolls.DropRoll(roll=state.roll.id),
        rolls.Help(roll=state.roll.id, character=actor.id, role=role),
        rolls.NameResult(roll=state.roll.id, text=rng.choice(WORDS)),
        _ask(state, rng),
    ]


def _aspect(state, rng):
    return rng.choice([aspect.id for _, aspect in state.in_play()] or ["none"])


def _roll(state, rng, actor, action):
    return rolls.StartRoll(
        character=actor.id,
        method=rng.choice(list(actor.ratings)),
        action=action,
        opponent=rng.choice([None, *(other.id for other in state.present)]),
        real=rng.random() < 0.2,
    )


def _ask(state, rng):
    player, opponent = rng.choice(state.party), rng.choice([None, rng.choice(state.present).id])
    method, action = rng.choice(list(player.ratings)), rng.choice(list(ACTIONS))
    return queue.AskToRoll(character=player.id, method=method, action=action, opponent=opponent)


def _campaigning(state, rng):
    scene, player = rng.choice([*state.scenes, *state.finished]), rng.choice(state.players)
    place = rng.choice([None, player.id, *(zone.id for zone in state.scene.zones)])
    found = [
        _ask(state, rng),
        characters.SetPresence(player=player.id, presence=rng.choice(["here", "here", "elsewhere", "away"])),
        scenes.CutTo(scene=scene.id),
        preparation.DescribeScene(scene=scene.id, part="notes", text=rng.choice(WORDS)),
        preparation.MoveScene(scene=scene.id, place=rng.randint(0, 2)),
        rng.choice([preparation.DuplicateScene, preparation.RemoveScene])(scene=scene.id),
        zones.PlaceAspect(aspect=_aspect(state, rng), on=place),
        journal.WriteJournal(night=rng.randint(1, state.night), text=rng.choice(WORDS)),
        journal.ShowCard(card=rng.choice([None, "last_time", "ladder"])),
        *(queue.CancelRoll(intent=intent.id) for intent in state.queue),
        *(points.AllowDetail(detail=detail.id) for detail in state.details[:1]),
    ]
    if scene.aspects:
        target = rng.choice([None, rng.choice(state.scenes).id])
        found.append(preparation.CarryAspect(aspect=rng.choice(scene.aspects).id, scene=target))
    for _, aspect in state.in_play():
        found += [invokes.PassInvoke(aspect=aspect.id, character=h, to=player.id) for h in aspect.holders[:1]]
    return found


def _playing(state, rng):
    actor, player, aspect = rng.choice(state.present), rng.choice(state.players), _aspect(state, rng)
    following = rng.choice([None, *(scene.id for scene in (*state.coming, *state.finished[-1:]))])
    return [
        *(_roll(state, rng, actor, action) for action in ACTIONS),
        aspects.RemoveAspect(aspect=aspect),
        aspects.HideAspect(aspect=aspect, hidden=rng.random() < 0.5),
        aspects.SetFreeInvokes(aspect=aspect, free=rng.randint(0, 6), gm_free=rng.randint(0, 1)),
        points.AdjustPoints(player=rng.choice([None, player.id]), by=rng.choice([-1, 1])),
        points.OfferCompel(
            character=actor.id,
            aspect=aspect,
            by=rng.choice([None, player.id]),
            complication=rng.choice(WORDS),
        ),
        points.DeclareDetail(player=player.id, text=rng.choice(WORDS), as_aspect=rng.random() < 0.5),
        points.VetoDetail(detail=state.detail.id if state.detail else "none"),
        harm.DealHit(character=actor.id, shifts=rng.randint(0, 7)),
        harm.Concede(character=actor.id),
        harm.SetOut(character=actor.id, out=False),
        harm.MarkStress(character=actor.id, box=rng.randint(1, 3)),
        harm.AddConsequence(character=actor.id, severity=rng.choice(list(SHIFTS)), name=rng.choice(WORDS)),
        zones.EnterZone(
            character=actor.id, zone=rng.choice([zone.id for zone in state.scene.zones] or ["none"])
        ),
        rng.choice([scenes.EndScene, scenes.NewNight])(following=following, clear_mild=rng.random() < 0.5),
        milestones.ReachMilestone(size=rng.choice(list(milestones.GAINS))),
    ]


def _struggling(state, rng):
    character = rng.choice(state.present).id
    match state.struggle:
        case Conflict():
            found = [
                struggles.NextTurn(),
                struggles.GiveTurn(character=character),
                struggles.Reorder(character=character, place=1),
            ]
        case Contest(entrants=entrants):
            found = [contests.ScoreExchange()] * 2
            for entrant in entrants:
                found.append(
                    contests.CorrectEntrant(character=entrant.character, total=rng.randint(0, 5), victories=1)
                )
                member, aspect = rng.choice(entrant.members), _aspect(state, rng)
                found.append(_roll(state, rng, state.actor(member), "overcome"))
                found.append(
                    invokes.InvokeInContest(character=member, aspect=aspect, reroll=rng.random() < 0.3)
                )
        case Challenge(tasks=tasks):
            outcome = rng.choice([None, *TASK_OUTCOMES])
            found = [struggles.MarkTask(task=tasks[0].id, outcome=outcome), struggles.AddTask(text="Bail")]
        case _:
            return [
                struggles.StartConflict(mental=rng.random() < 0.5),
                contests.StartContest(
                    entrants=[character, rng.choice(state.present).id],
                    helpers={character: [rng.choice(state.present).id][: rng.randint(0, 1)]},
                ),
                struggles.AddTask(text=rng.choice(WORDS)),
            ]
    return [*found, struggles.EndStruggle()]


def swap_secrets(state, rng):
    state.world.notes += "?"
    for scene in state.scenes:
        scene.notes += "?"
    for scene in state.coming if state.night else state.scenes:
        scene.title = "Another scene"
        scene.aspects.append(Aspect(id=f"{scene.id} twin", text="Another aspect"))
    for _, aspect in state.in_play():
        if aspect.hidden:
            aspect.text = "Another secret"
    shelved = [foe.copy() for foe in state.shelf.value]
    state.shelf = Packed([Packed(foe) for foe in shelved])
    state.kept = Packed([Packed(scene.model_copy(update={"notes": "?"})) for scene in state.finished])
    for foe in (*state.foes, *shelved):
        foe.approaches = {approach: rng.randint(0, 4) for approach in foe.approaches}
        foe.stress = [Box(worth=n + 1, marked=rng.random() < 0.5) for n in range(rng.randint(0, 6))]
        foe.notes += "?"
        foe.good_at, foe.bad_at = "Another skill", "Another weakness"
        foe.name += "" if state.is_present(foe) else " the other"
        for stunt in foe.stunts:
            stunt.name, stunt.kind = "Another stunt", "nightly"
    state.scene.aspects.insert(0, Aspect(id="twin aspect", text="One more secret", hidden=True))
    blanks = [Aspect(id=f"twin {slot}") for slot in range(5)]
    lurker = Foe(
        id="twin foe", name="Lurker", aspects=blanks, approaches=dict.fromkeys(state.dials.approaches, 1)
    )
    state.scene.foes.insert(0, lurker.model_copy(update={"hidden": True}))
    state.coming.append(Scene(id="twin scene", title="One more scene"))


def reveals(state, command):
    """Naming a secret thing may show it, and so may anything that puts the opposition's stats to use."""
    roll, fields = state.roll, dict(command)
    hidden = {aspect.id for _, aspect in state.in_play() if aspect.hidden}
    foes = {foe.id for foe in (*state.foes, *state.shelved)}
    match command:
        case invokes.Invoke() | invokes.InvokeInContest() | points.OfferCompel() | aspects.HideAspect():
            return command.aspect in hidden
        case results.Settle():
            return bool(roll and roll.aspect in hidden)
        case scenes.EndScene():
            return command.following is not None
        case opposition.AddFoe():
            return any(foe.name.casefold() in command.name.casefold() for foe in state.cast)
        case preparation.MoveScene():
            return command.place >= len(state.coming)
        case scenes.Begin() | scenes.CutTo() | cast.BringIn() | preparation.CarryAspect():
            return True
        case struggles.StartConflict():
            return bool(foes)
        case opposition.StageFoe():
            return not command.hidden
        case queue.TakeRoll():
            return any(intent.opponent in foes for intent in state.queue)
        case harm.Absorb():
            return bool(state.hit and state.hit.character in foes)
        case (
            rolls.StartRoll()
            | queue.AskToRoll()
            | rolls.SetOpposition()
            | rolls.SetMethod()
            | rolls.SetAction()
        ):
            rolling = (roll.actor.character, roll.opposition.character, roll.aspect) if roll else ()
            return bool({fields.get("character"), fields.get("opponent"), *rolling} & (foes | hidden))
    uses_stats = invokes.UseStunt | harm.MarkStress | characters.SwapApproaches | opposition.SetBoxes
    return isinstance(command, uses_stats) and command.character in foes
