from fractions import Fraction

from royaltable.core.packed import Packed
from royaltable.games.bennies.bestiary import Bestiary, Encounter, KeptFoe, Squad
from royaltable.games.bennies.cards import DECK
from royaltable.games.bennies.characters import GM_REASONS, Foe, Hit, is_enemy, is_hidden
from royaltable.games.bennies.commands.bestiary import (
    BringEncounter,
    Discard,
    KeepEncounter,
    KeepFoes,
    TakeBestiary,
)
from royaltable.games.bennies.commands.cast import (
    AddFoes,
    AddPlayers,
    BringFoes,
    EditFoe,
    RemoveFoes,
    RemovePlayer,
    SetAway,
    SetHidden,
)
from royaltable.games.bennies.commands.chips import (
    Award,
    AwardEveryone,
    NewNight,
    PlayerAward,
    SetBennies,
    SetRules,
    Spend,
    TakeBackAward,
)
from royaltable.games.bennies.commands.combat import (
    ChooseCard,
    Deal,
    DealNextRound,
    EndCombat,
    Redraw,
    StartFight,
)
from royaltable.games.bennies.commands.conditions import (
    KeepConviction,
    NoteInjury,
    SetCondition,
    SetConviction,
    SetFate,
    SpendConviction,
)
from royaltable.games.bennies.commands.real_dice import AskForDice, CancelDice, GiveFaces, answer
from royaltable.games.bennies.commands.rolling import (
    AnyRoll,
    Attack,
    Reroll,
    RollDamage,
    RollToRecover,
    RollTrait,
    Soak,
)
from royaltable.games.bennies.commands.sheets import SetLuck, SetNotes, SetStats, SetToughness
from royaltable.games.bennies.commands.turns import ActNow, Hold, SetActed, SetActions
from royaltable.games.bennies.commands.wounds import (
    ApplyHit,
    DismissHit,
    SetFatigue,
    SetShaken,
    SetWounds,
    Unshake,
)
from royaltable.games.bennies.state import Rules
from royaltable.games.bennies.stats import EDGE_NAMES, TRAIT_DICE, Die, Profile
from royaltable.games.bennies.traits import ORDEAL_TRAITS

PHASES = ("setup", "chips", "roll", "hit", "combat")
PUBLIC = (Fraction,)
NAMES = ["Ann", "<b>Bo</b>", "Tom & Jerry", "*Di*", "W" * 40, "ليلى", "../CON", ""]


def phase(state):
    if not state.players:
        return "setup"
    if state.combat.round:
        return "combat"
    return "hit" if any(each.hit for each in state.characters) else "roll" if state.roller else "chips"


def comparable(state):
    return state.model_dump(exclude={"requests"})


def reroll(state, who, **terms):
    roll = state.character(who).roll
    return Reroll(character=who, roll=roll.id if roll else "r0", **terms)


def profile(rng):
    return Profile(
        name=rng.choice(NAMES),
        wild_card=rng.random() < 0.4,
        traits={
            name: Die(sides=rng.choice(TRAIT_DICE), plus=rng.randint(0, 1)) for name in ("Strength", "Vigor")
        },
        parry=rng.randint(2, 9),
        toughness=rng.randint(3, 12),
        armour=rng.randint(0, 2),
        edges=rng.sample(list(EDGE_NAMES), rng.randint(0, 2)),
    )


def preparing(state, rng):
    squads = [Squad(profile=profile(rng), number=rng.randint(1, 2), hidden=rng.random() < 0.3)]
    theirs = Bestiary(encounters=[Encounter(id="k1", name="Ambush", squads=squads)])
    kept = rng.choice([each.id for each in state.bestiary.value.encounters] or ["k0"])
    found = [
        KeepFoes(profiles=[profile(rng)], replace=rng.random() < 0.5),
        KeepEncounter(name=rng.choice(NAMES), squads=squads),
        TakeBestiary(bestiary=theirs),
        Discard(kept=kept),
    ]
    return found + [BringFoes(squads=squads), BringEncounter(encounter=kept)] * (len(state.foes) < 10)


def fighting(state, one, rng):
    who, victim = one.id, rng.choice(state.characters).id
    changes = [
        SetStats(character=who, stats=profile(rng).stats()),
        SetNotes(character=who, notes=rng.choice(NAMES)),
        SetLuck(player=who, luck=rng.randint(-1, 2)),
        SetFatigue(character=who, fatigue=rng.randint(0, 3)),
        SetCondition(
            character=who,
            condition=rng.choice(["distracted", "vulnerable", "stunned", "convinced"]),
            on=rng.random() < 0.7,
        ),
        SetConviction(character=who, conviction=rng.randint(0, 2)),
        SetActions(character=who, actions=rng.randint(1, 4)),
        NoteInjury(character=who, injury=rng.choice(NAMES)),
        SetFate(character=who, fate=rng.choice(["injured", "bleeding", "dead"])),
    ]
    found = [
        *rng.sample(changes, 3),
        Attack(
            character=who,
            victim=victim,
            trait=rng.choice(["Fighting", *NAMES]),
            sides=rng.choice(TRAIT_DICE),
            melee=rng.random() < 0.6,
            shots=rng.choice([1, 1, 3]),
        ),
        Hold(character=who),
    ]
    found += [SpendConviction(character=who)] * bool(one.conviction)
    found += [ActNow(character=each.id) for each in state.characters if each.holding][:1]
    found += [KeepConviction(character=each.id) for each in state.acting(secrets=True) if each.convinced]
    return found + [RollToRecover(character=who, ordeal=each) for each in ORDEAL_TRAITS if one.suffers(each)]


def moves(state, rng):
    seating = [
        AddPlayers(names=rng.sample(NAMES, rng.randint(1, 2))),
        SetRules(rules=Rules(per_player=rng.randint(1, 4), player_awards=rng.random() < 0.7)),
    ]
    if not state.players:
        return [*seating, Deal()]
    player, other = rng.choice(state.players).id, rng.choice(state.players).id
    one = rng.choice(state.characters)
    who, faces = one.id, rng.choice([None, None, None, [3, 2], [1, 1], [6]])
    found = [
        *seating,
        Award(player=player, reason=rng.choice(list(GM_REASONS)), note=rng.choice(["", "<i>Ha</i>"])),
        Award(player=other),
        PlayerAward(giver=other, player=player),
        Spend(character=who),
        TakeBackAward(player=player, reason=rng.choice(["joke", "other", "everyone"])),
        SetBennies(character=rng.choice([who, None]), bennies=rng.randint(-1, 5)),
        SetToughness(character=who, toughness=rng.randint(0, 8)),
        SetWounds(character=who, wounds=rng.choice([0, 1, 2, 4])),
        SetShaken(character=who, shaken=rng.random() < 0.5),
        Unshake(character=who),
        RollTrait(
            character=who, sides=rng.choice([None, *TRAIT_DICE]), modifier=rng.randint(-2, 2), faces=faces
        ),
        RollDamage(
            character=who,
            damage=rng.choice(["2d6+3", "d8+d6", "3d10 AP2", "Str+d6", "11", "4dF"]),
            victims=rng.choice([[], [player], [player, other], [rng.choice(state.characters).id]]),
            raised=rng.random() < 0.3,
        ),
        reroll(state, state.roller or who, free=rng.random() < 0.3, faces=faces),
        reroll(state, who),
        rng.choice([Deal, Deal, StartFight, DealNextRound])(),
        Redraw(character=who, free=rng.random() < 0.3),
        ChooseCard(character=who, card=rng.choice(one.cards or DECK)),
        rng.choice(
            [
                AwardEveryone(),
                NewNight(),
                EndCombat(),
                RemoveFoes(foes=[who]) if isinstance(one, Foe) else RemovePlayer(player=who),
                SetAway(player=player, away=rng.random() < 0.4),
            ]
        ),
    ]
    if acting := state.whose_turn(secrets=True):
        found += [SetActed(character=acting.id)] * 2
    for victim in [each for each in state.characters if each.hit][:2]:
        hit = {"character": victim.id, "hit": victim.hit.id}
        found += [Soak(**hit, vigor=8), rng.choice([ApplyHit, ApplyHit, DismissHit])(**hit)]
    found += fighting(state, one, rng) + rng.sample(preparing(state, rng), 2)
    found.append(AskForDice(move=rng.choice([move for move in found if isinstance(move, AnyRoll)])))
    for request in state.requests[:2]:
        cancel = CancelDice(character=request.character, request=request.id)
        faces = [rng.randint(1, 4) for _ in request.sides]
        give = GiveFaces(character=request.character, request=request.id, faces=faces)
        found.append(rng.choice([cancel, give, answer(state, request, faces)]))
    if len(state.foes) < 10:
        wild_card, hidden = rng.random() < 0.4, rng.random() < 0.4
        found.append(
            AddFoes(
                name="Ghoul",
                number=rng.randint(1, 3),
                wild_card=wild_card,
                hidden=hidden,
                ally=rng.random() < 0.2,
            )
        )
    if state.foes:
        foe = rng.choice(state.foes).id
        found.append(SetHidden(foe=foe, hidden=rng.random() < 0.5))
        found.append(EditFoe(foe=foe, name=rng.choice([None, *NAMES]), wild_card=rng.random() < 0.5))
        found.append(EditFoe(foe=foe, ally=rng.random() < 0.3, leave_group=rng.random() < 0.3))
    return found


def swap_secrets(state, rng):
    """Other stats, chips and tallies, and a wholly different set of hidden foes."""
    state.gm_bennies, state.recent = rng.randint(0, 9), []
    state.combat.paid = [side for side in state.combat.paid if side == "players"] + ["foes"] * rng.randint(
        0, 1
    )
    for player in state.players:
        player.tonight, player.earlier = {"joke": rng.randint(1, 9)}, {"idea": rng.randint(1, 9)}
        player.passed_over = rng.randint(0, 9)
    state.bestiary = Packed(
        Bestiary(foes=[KeptFoe(id="k", profile=profile(rng))], encounters=state.bestiary.value.encounters)
    )
    friends = [each for each in state.characters if not is_enemy(each)]
    aimed_at = {victim for each in friends if each.roll for victim in each.roll.victims}
    aimed_at |= {strike.victim for each in friends for strike in each.strikes}
    aimed_at |= {foe.id for foe in state.foes for each in state.requests if each.concerns(foe.id)}
    state.foes = [foe for foe in state.foes if not foe.hidden or foe.id in aimed_at]
    for each in friends:
        if each.roll and each.roll.secret and each.roll.shots == 1 and not each.roll.hits:
            each.roll.target += rng.randint(0, 3) * (not each.roll.rerolls)
    for foe in filter(is_enemy, state.foes):
        if not foe.out:
            foe.wounds, foe.fatigue = rng.randrange(foe.last_wound), rng.randint(0, 2)
        secrets = profile(rng)
        foe.traits, foe.parry, foe.toughness, foe.armour = secrets.traits, secrets.parry, secrets.toughness, 0
        foe.bennies, foe.conviction, foe.roll, foe.weapon = rng.randint(0, 5), rng.randint(0, 2), None, "d12"
        foe.ranged_weapon = "3d4"
        foe.strikes, foe.hit = [], Hit(id=f"hit on {foe.id}", damage=rng.randint(12, 20))
    held = {card for each in state.characters for card in each.cards}
    for number, card in enumerate(rng.sample([card for card in DECK if card not in held], rng.randint(0, 3))):
        cards = [card] if state.combat.round else []
        lurker = Foe(id=f"lurker{number}", name="Ghoul", hidden=True, cards=cards, bennies=2)
        state.foes.insert(rng.randint(0, len(state.foes)), lurker)


def reveals(state, command):
    """Only a move by or against a foe may turn on secrets. Even a deal may not."""
    if isinstance(command, TakeBackAward):
        # It needs the GM's tally, but tells only of an award that the table heard given.
        return True
    command = command.move if isinstance(command, AskForDice) else command
    named = [getattr(command, field, None) for field in ("character", "victim", "foe")]
    named += [*getattr(command, "foes", ()), *getattr(command, "victims", ())]
    foes = [foe for foe in state.foes if foe.id in named]
    if isinstance(command, Reroll) and (roll := state.character(command.character).roll) and roll.secret:
        return True
    if isinstance(command, SetActed | Hold | ActNow | ChooseCard | SetShaken | SetHidden | RemoveFoes):
        return any(map(is_hidden, foes))
    return any(map(is_enemy, foes))
