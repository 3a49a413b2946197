"""Seven friends, one game behind them, and two rounds into the next."""

from royaltable.games.murder import order
from royaltable.games.murder.commands.draw import FillHat, KeepSlip, LookAtSlip
from royaltable.games.murder.commands.gun import Shoot, ShowGun
from royaltable.games.murder.commands.notes import BeginNotes, GoOn, ReadNotes, WriteNote
from royaltable.games.murder.commands.seating import AddPlayers, Configure
from royaltable.games.murder.commands.speak import NextSpeaker
from royaltable.games.murder.terms import PRESETS, Setup
from tests.support.bots import run_out_countdown


def play(session):
    session.do(AddPlayers(names=["Ada", "Bruno", "Clara", "Dev", "Elif", "Femi", "Greta"]))
    session.do(Configure(setup=Setup(rules=PRESETS["lively"], scoring=True)))
    deal = _draw(session)
    _murder(session)
    _write(session)
    session.do(Shoot(player=deal.gun, target=deal.knife))
    session.do(GoOn())

    deal = _draw(session)
    _murder(session)
    session.do(NextSpeaker())
    session.do(ShowGun(player=deal.gun))
    session.do(NextSpeaker())


def _draw(session):
    session.do(FillHat())
    while session.view.phase == "draw":
        session.do(LookAtSlip(player=session.view.turn))
        session.do(KeepSlip(player=session.view.turn))
    return session.state.deal


def _write(session):
    session.do(BeginNotes())
    while writer := session.view.turn:
        deal = session.state.deal
        picks = [pick for pick in order.choices(session.state, deal, writer) if pick not in (None, deal.gun)]
        session.do(WriteNote(player=writer, pick=session.rng.choice(picks)))


def _murder(session):
    _write(session)
    run_out_countdown(session)
    session.do(ReadNotes(all=True))
    session.do(GoOn())
