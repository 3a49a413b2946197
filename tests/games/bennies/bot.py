from royaltable.games.bennies.cards import DECK
from royaltable.games.bennies.commands.cast import (
    AddFoes,
    AddPlayers,
    EditFoe,
    RemoveFoes,
    RemovePlayer,
    SetAway,
    SetHidden,
    SetToughness,
)
from royaltable.games.bennies.commands.chips import (
    Award,
    AwardEveryone,
    NewNight,
    PlayerAward,
    SetBennies,
    SetRules,
    Spend,
)
from royaltable.games.bennies.commands.combat import (
    ChooseCard,
    Deal,
    DealNextRound,
    EndCombat,
    Redraw,
    SetActed,
    StartFight,
)
from royaltable.games.bennies.commands.real_dice import AskForDice, CancelDice, answer
from royaltable.games.bennies.commands.rolling import AnyRoll, Reroll, RollDamage, RollTrait, Soak
from royaltable.games.bennies.commands.wounds import ApplyHit, DismissHit, SetShaken, SetWounds, Unshake
from royaltable.games.bennies.rolls import TRAIT_DICE
from royaltable.games.bennies.state import GM_REASONS, Foe, Hit, Rules, is_hidden

PHASES = ("setup", "chips", "roll", "hit", "combat")
PUBLIC = ()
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
        SetBennies(character=rng.choice([who, None]), bennies=rng.randint(-1, 5)),
        SetToughness(character=who, toughness=rng.randint(0, 8)),
        SetWounds(character=who, wounds=rng.randint(0, 2)),
        SetShaken(character=who, shaken=rng.random() < 0.5),
        Unshake(character=who),
        RollTrait(
            character=who, sides=rng.choice([None, *TRAIT_DICE]), modifier=rng.randint(-2, 2), faces=faces
        ),
        RollDamage(
            character=who,
            damage=rng.choice(["2d6+3", "d8+d6", "3d10", "11", "4dF"]),
            victim=rng.choice([None, player, rng.choice(state.characters).id]),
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
    found.append(AskForDice(move=rng.choice([move for move in found if isinstance(move, AnyRoll)])))
    for request in state.requests[:2]:
        cancel = CancelDice(character=request.character, request=request.id)
        found.append(rng.choice([cancel, answer(state, request, [rng.randint(1, 4) for _ in request.sides])]))
    if len(state.foes) < 10:
        wild_card, hidden = rng.random() < 0.4, rng.random() < 0.4
        found.append(AddFoes(name="Ghoul", number=rng.randint(1, 3), wild_card=wild_card, hidden=hidden))
    if state.foes:
        foe = rng.choice(state.foes).id
        found.append(SetHidden(foe=foe, hidden=rng.random() < 0.5))
        found.append(EditFoe(foe=foe, name=rng.choice([None, *NAMES]), wild_card=rng.random() < 0.5))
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
    aimed_at = {player.roll.victim for player in state.players if player.roll}
    state.foes = [foe for foe in state.foes if not foe.hidden or foe.id in aimed_at]
    state.requests = [each for each in state.requests if each.character.startswith("p")]
    for foe in state.foes:
        out, foe.wild_card = foe.out, rng.random() < 0.5
        foe.wounds = foe.last_wound if out else rng.randrange(foe.last_wound)
        foe.bennies, foe.toughness, foe.roll, foe.weapon = rng.randint(0, 5), rng.randint(3, 12), None, "d12"
        foe.hit = Hit(id=f"hit on {foe.id}", damage=rng.randint(0, 20))
    held = {card for each in state.characters for card in each.cards}
    for number, card in enumerate(rng.sample([card for card in DECK if card not in held], rng.randint(0, 3))):
        cards = [card] if state.combat.round else []
        lurker = Foe(id=f"lurker{number}", name="Ghoul", hidden=True, cards=cards, bennies=2)
        state.foes.insert(rng.randint(0, len(state.foes)), lurker)


def reveals(state, command):
    """Only a move by or against a foe may turn on secrets. Even a deal may not."""
    command = command.move if isinstance(command, AskForDice) else command
    named = [getattr(command, field, None) for field in ("character", "victim", "foe")]
    named += command.foes if isinstance(command, RemoveFoes) else []
    foes = [foe for foe in state.foes if foe.id in named]
    if isinstance(command, SetActed | ChooseCard | SetShaken | SetHidden | EditFoe | RemoveFoes):
        return any(map(is_hidden, foes))
    return bool(foes)
