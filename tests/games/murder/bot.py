"""Random play of Murder, on screen and on paper."""

from royaltable.games.murder import order
from royaltable.games.murder.commands.accidents import Misdeal
from royaltable.games.murder.commands.draw import FillHat, KeepSlip, LookAtSlip, PassHat
from royaltable.games.murder.commands.ending import CallOff, Unmask
from royaltable.games.murder.commands.guess import Guess
from royaltable.games.murder.commands.gun import AnswerShot, Shoot, ShowGun
from royaltable.games.murder.commands.notes import (
    AnswerNamed,
    BeginNotes,
    CollectNotes,
    EnterNotes,
    GoOn,
    ReadNotes,
    UnfoldNote,
    WriteNote,
)
from royaltable.games.murder.commands.seating import AddPlayers, Configure, MoveSeat, RemovePlayer, Reseat
from royaltable.games.murder.commands.speak import NextSpeaker
from royaltable.games.murder.terms import SLIPS, Death, Rules, Setup
from tests.games.murder.party import NAMES

_SHARED = ["draw", "speak", "write", "gun", "reveal", "aftermath", "over"]
PHASES = ["seat", *_SHARED, *(f"paper-{name}" for name in [*_SHARED, "ask_shot", "ask_named", "ask_roles"])]
PUBLIC = [Setup, Rules, Death]


def phase(state):
    if not state.deal:
        return "seat"
    return f"paper-{state.deal.phase}" if state.on_paper else state.deal.phase


def moves(state, rng):
    def anyone():
        return rng.choice([guest.id for guest in state.players] or ["nobody"])

    deal = state.deal
    if not deal:
        return [
            AddPlayers(names=rng.sample([*NAMES, "<i>Al</i>", "Rock & Roll"], rng.randint(1, 3))),
            RemovePlayer(player=anyone()),
            MoveSeat(player=anyone(), to=rng.randint(-1, 5)),
            Configure(setup=_setup(state, rng)),
            FillHat(),
        ]
    turn = rng.choice(order.waiting(state, deal) or [anyone()])
    write = WriteNote(player=turn, pick=rng.choice([None, *order.choices(state, deal, turn)]))
    enter = EnterNotes(named=rng.choice([None, anyone(), anyone()]))
    fitting = {
        "draw": [PassHat()]
        if state.on_paper
        else [KeepSlip(player=turn) if deal.has_looked(turn) else LookAtSlip(player=turn)],
        "speak": [NextSpeaker(), BeginNotes(), BeginNotes(), ShowGun(player=anyone())],
        "write": [CollectNotes()] if state.on_paper else [UnfoldNote(player=turn), write, write],
        "gun": [ReadNotes(), Shoot(player=rng.choice([deal.gun or anyone(), anyone()]), target=anyone())],
        "ask_shot": [AnswerShot(player=deal.round.shot or anyone(), murderer=rng.random() < 0.3)],
        "reveal": [enter] if state.on_paper else [ReadNotes(), ReadNotes(all=True)],
        "ask_named": [AnswerNamed(player=deal.round.named or anyone(), gun=rng.random() < 0.3)],
        "ask_roles": [Unmask(player=anyone(), role=deal.wanted_role or "knife")],
        "aftermath": [GoOn()],
        "over": [FillHat(), Reseat(), Reseat()],
    }
    stray = [
        CallOff(),
        LookAtSlip(player=anyone()),
        WriteNote(player=anyone(), pick=None),
        RemovePlayer(player=anyone(), slip=rng.choice([None, *SLIPS])),
        AddPlayers(names=[rng.choice(NAMES)]),
        Misdeal(),
        KeepSlip(player=anyone()),
        Configure(setup=_setup(state, rng)),
    ]
    if deal.deaths and rng.random() < 0.15:
        return [Guess(player=rng.choice(list(deal.deaths)), suspect=anyone())]
    stray += [rng.choice(options) for options in fitting.values()]
    return stray if rng.random() < 0.15 else fitting[deal.phase]


def _setup(state, rng):
    rules = Rules(
        hidden_gun=rng.choice(["deadly", "deadly_unless_fired", "parry"]),
        bullets=rng.choice(["per_round", "one"]),
        restless=rng.random() < 0.5,
    )
    # Paper has no secrets to swap, so the first game is always on screen.
    medium = rng.choice(["screen", "paper"]) if state.games else "screen"
    return Setup(medium=medium, rules=rules, scoring=rng.random() < 0.5)


def swap_secrets(state, rng):
    swap_secrets_from(state, None, rng)


def swap_secrets_from(state, player, rng):
    """Swaps what `player` may not know, or a watcher if None. Their own slip, picks and guesses stay."""
    deal = state.deal
    if not deal or deal.phase == "over":
        return
    now, living = deal.round, deal.living
    for past in deal.rounds:
        past.guesses = {
            dead: guess if dead == player else rng.choice(living) for dead, guess in past.guesses.items()
        }
    if state.on_paper:
        return
    for writer, listed in deal.open_notes.items():
        if writer != player:
            rng.shuffle(listed)
    if not now.read:
        now.place = rng.randrange(len(living))
    if deal.ending:
        return
    _swap_roles(deal, player, rng)
    _swap_picks(deal, player, rng)


def _swap_roles(deal, player, rng):
    now, others = deal.round, [each for each in deal.living if each != player]
    if not deal.gun_known and deal.gun != player:
        # A foul clears nobody once the gun has been dropped.
        cleared = () if "gun" in deal.left.values() else deal.fouls
        holders = [each for each in others if each not in cleared]
        if [each for each in others if each != now.named] == [deal.knife]:
            holders = [deal.gun]
        deal.gun = rng.choice(holders)
    if deal.knife != player:
        deal.knife = rng.choice([each for each in others if each not in (deal.gun, now.named)])


def _swap_picks(deal, player, rng):
    for past in deal.rounds:
        for writer in past.picks:
            if writer != player:
                past.picks[writer] = rng.choice([None, *(each for each in deal.living if each != writer)])
        if past.read > past.place and deal.knife != player:
            past.picks[deal.knife] = past.named


def reveals(state, command):
    telling = ShowGun | Shoot | ReadNotes | CallOff | RemovePlayer
    if state.deal and state.deal.ending:
        return isinstance(command, GoOn | Unmask)
    return isinstance(command, CallOff if state.on_paper else telling)


def comparable(state):
    return state.model_dump(exclude={"corrections": True, "deal": {"looks", "unseen", "open_notes"}})
