"""An evening of Murder, secrets and all. No window reads this."""

from typing import Self

from pydantic import Field, model_validator

from royaltable.core.model import Count, Model, Number, check_ids, find, require
from royaltable.core.state import NO_SUCH_PLAYER, Player, State
from royaltable.games.murder.terms import Death, Ending, Outcome, Phase, Role, Setup
from royaltable.messages import Message, msg


class Guest(Player):
    """A player, with their record for the evening."""

    games: Count = 0
    wins: Count = 0
    knives: Count = 0
    points: Number = 0


class Round(Model):
    opener: str
    spoken: Count = 0
    gun_was_known: bool = False
    """As the notes began."""
    picks: dict[str, str | None] = Field(default_factory=dict)
    """Secret: by writer, the player picked, or None for Innocent."""
    place: Count = 0
    """Secret: where in the pile the Murderer's note lies."""
    shot: str | None = None
    read: Count = 0
    named: str | None = None
    """The name on a note, once that note has been read out."""
    outcome: Outcome | None = None


class Deal(Model):
    """One game. On paper, `knife` and `gun` are None until the table learns them."""

    number: Count
    phase: Phase = "draw"
    knife: str | None = None
    gun: str | None = None
    gun_known: bool = False
    drawn: Count = 0
    looks: dict[str, Count] = Field(default_factory=dict)
    fouls: dict[str, Count] = Field(default_factory=dict)
    open_notes: dict[str, list[str | None]] = Field(default_factory=dict)
    """Secret: by writer, the list on a note that has been opened, in the order that it is shown."""
    rounds: list[Round] = Field(min_length=1)
    deaths: dict[str, Death] = Field(default_factory=dict)
    ending: Ending | None = None

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def known_gun(self) -> str | None:
        return self.gun if self.gun_known else None

    @property
    def wanted_role(self) -> Role | None:
        """On paper, the slip whose holder the app is waiting to be told."""
        if self.phase != "ask_roles":
            return None
        return "gun" if self.knife else "knife"

    def role(self, player: str) -> Role:
        return "knife" if player == self.knife else "gun" if player == self.gun else "bystander"


class Evening(State):
    players: list[Guest] = Field(default_factory=list)
    departed: list[Guest] = Field(default_factory=list)
    """Those who played and left, and keep their place in the standings."""
    setup: Setup = Field(default_factory=Setup)
    games: Count = 0
    corrections: dict[Count, Count] = Field(default_factory=dict)
    """By game number, how often undo has taken back something that had been seen."""
    deal: Deal | None = None

    @property
    def on_paper(self) -> bool:
        return self.setup.medium == "paper"

    @property
    def in_play(self) -> Deal:
        """For a move whose check has found that there is a game."""
        assert self.deal
        return self.deal

    def guest(self, player: str | None) -> Guest:
        return find(self.players, player or "", NO_SUCH_PLAYER)

    def living(self) -> list[Guest]:
        return [guest for guest in self.players if not self.deal or guest.id not in self.deal.deaths]

    def alive(self, player: str) -> Guest:
        guest = self.guest(player)
        require(not self.deal or player not in self.deal.deaths, msg("{name} is already dead.", name=guest))
        return guest

    def during(self, *phases: Phase, otherwise: Message) -> Deal:
        """The game in play, if it is in one of these phases."""
        require(self.deal and self.deal.phase in phases, otherwise)
        return self.in_play

    @model_validator(mode="after")
    def _check(self) -> Self:
        check_ids([*self.players, *self.departed], (), "player")
        if deal := self.deal:
            used = [deal.knife, deal.gun, *deal.looks, *deal.fouls, *deal.deaths]
            for writer, listed in deal.open_notes.items():
                used += [writer, *listed]
            for past in deal.rounds:
                used += [past.opener, past.shot, past.named, *past.picks, *past.picks.values()]
            check_ids(self.players, used, "player")
            if not self._complete(deal):
                raise ValueError("the game in play lacks something that its phase needs")
        return self

    def _complete(self, deal: Deal) -> bool:
        needs: dict[Phase, object] = {
            "draw": deal.drawn < len(self.players),
            "speak": not deal.round.picks,
            "write": any(guest.id not in deal.round.picks for guest in self.living()),
            "ask_shot": deal.round.shot,
            "ask_named": deal.round.named,
            "ask_roles": deal.ending,
            "over": deal.ending,
        }
        roles_are_due = not self.on_paper or (deal.ending and deal.phase != "ask_roles")
        return bool(
            needs.get(deal.phase, True)
            and self.living()
            and (not roles_are_due or (deal.knife and deal.gun))
            and (deal.gun or not (deal.gun_known or any(past.shot for past in deal.rounds)))
            and all(past.named or past.outcome in (None, "quiet") for past in deal.rounds)
        )
