"""Random play of Murder, on screen and on paper."""

from royaltable.games.murder import order
from royaltable.games.murder.commands.draw import FillHat, LookAtSlip, PassHat
from royaltable.games.murder.commands.ending import CallOff, Unmask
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
from royaltable.games.murder.terms import Death, Rules, Setup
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
    turn = next((guest.id for guest in order.waiting(state, deal)), anyone())
    write = WriteNote(player=turn, pick=rng.choice([None, *order.choices(state, deal, turn)]))
    enter = EnterNotes(named=rng.choice([None, anyone(), anyone()]))
    fitting = {
        "draw": [LookAtSlip(player=turn), PassHat()],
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
        RemovePlayer(player=anyone()),
        Configure(setup=_setup(state, rng)),
    ]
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
    deal = state.deal
    if not deal or state.on_paper:
        return
    now = deal.round
    for listed in deal.open_notes.values():
        rng.shuffle(listed)
    if not now.read and deal.phase != "over":
        now.place = rng.randrange(len(state.living()))
    if deal.ending:
        return
    living = [guest.id for guest in state.living()]
    if not deal.gun_known:
        deal.gun = rng.choice([player for player in living if player not in deal.fouls])
    suspects = [player for player in living if player not in (deal.gun, now.named)]
    deal.knife = rng.choice(suspects)
    for past in deal.rounds:
        for writer in past.picks:
            past.picks[writer] = rng.choice([None, *(player for player in living if player != writer)])
        if past.read > past.place:
            past.picks[deal.knife] = past.named


def reveals(state, command):
    return not state.on_paper and isinstance(command, ShowGun | Shoot | ReadNotes | CallOff)


def comparable(state):
    return state.model_dump(exclude={"corrections": True, "deal": {"looks", "open_notes"}})
