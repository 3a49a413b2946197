"""A reach for the gun, or for one's slip, step by step. Nothing is checked until it is confirmed."""

from dataclasses import dataclass
from typing import Literal

from royaltable.games.murder.commands.draw import LookAtSlip
from royaltable.games.murder.commands.gun import Shoot, ShowGun
from royaltable.games.murder.prompts import GUN, HAT, Prompt
from royaltable.games.murder.view import TableView
from royaltable.messages import msg, tr

Purpose = Literal["show", "shoot", "look"]


@dataclass(frozen=True)
class Claim:
    purpose: Purpose
    seats: tuple[str, ...] = ()
    """Those picked so far: the claimant, and then any target."""

    @property
    def complete(self) -> bool:
        return len(self.seats) == (2 if self.purpose == "shoot" else 1)

    @property
    def verb(self) -> str:
        return tr("Fire") if self.purpose == "shoot" else tr("I show the gun")

    def move(self, view: TableView) -> Shoot | ShowGun | LookAtSlip:
        """Any living player stands in for a seat yet to be picked, so the rules can be asked at each step."""
        living = view.living
        player = self.seats[0] if self.seats else view.gun_holder or living[0]
        if self.purpose == "shoot":
            targets = (*self.seats[1:], *(other for other in living if other != player), player)
            return Shoot(player=player, target=targets[0])
        return ShowGun(player=player) if self.purpose == "show" else LookAtSlip(player=player)

    def prompt(self, view: TableView) -> Prompt:
        names, pick = [view.name(seat) for seat in self.seats], msg("Pick a seat.")
        if self.purpose == "look":
            return Prompt(msg("Who needs another look?"), pick, HAT)
        if not names:
            return Prompt(
                msg("Who shoots?") if self.purpose == "shoot" else msg("Who shows the gun?"), pick, GUN
            )
        if not self.complete:
            return Prompt(msg("{name}, take aim", name=names[0]), msg("Pick your target’s seat."), GUN)
        line = msg("Only {name} may confirm. A false claim is a foul, for all to see.", name=names[0])
        if self.purpose == "shoot":
            return Prompt(msg("{name}, do you shoot {target}?", name=names[0], target=names[1]), line, GUN)
        return Prompt(msg("{name}, do you show the gun?", name=names[0]), line, GUN)
