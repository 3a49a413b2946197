"""An evening of Murder, secrets and all. No window reads this."""

from typing import Literal, Self

from pydantic import Field, model_validator

from royaltable.core.model import Count, Model, Moment, Number, check_ids, find, require
from royaltable.core.state import NO_SUCH_PLAYER, Player, State
from royaltable.games.murder.terms import Death, Ending, Mishap, Outcome, Phase, Role, Setup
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
    notes_began: Moment = 0
    picks: dict[str, str | None] = Field(default_factory=dict)
    """Secret: by writer, the player picked, or None for Innocent."""
    place: Count = 0
    """Secret: where in the pile the Murderer's note lies."""
    guesses: dict[str, str] = Field(default_factory=dict)
    """Secret: by dead player, who they think is the Murderer."""
    shooter: str | None = None
    shot: str | None = None
    read: Count = 0
    named: str | None = None
    """The name on a note, once that note has been read out."""
    outcome: Outcome | None = None


class Deal(Model):
    """One game. On paper, `knife` and `gun` are None until the table learns them."""

    number: Count
    seats: list[str]
    """Those who were dealt in, clockwise."""
    phase: Phase = "draw"
    knife: str | None = None
    gun: str | None = None
    gun_known: bool = False
    drawn: list[str] = Field(default_factory=list)
    left: dict[str, Role] = Field(default_factory=dict)
    """By player who had to go, the slip that they turned up. They are neither dead nor living."""
    unseen: list[str] = Field(default_factory=list)
    """Those who have not looked since the gun was dropped. Their next look is not a second look."""
    resume: Literal["speak", "write"] | None = None
    """Where the round goes on once everyone has looked again."""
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
    def living(self) -> list[str]:
        return [player for player in self.seats if player not in self.deaths and player not in self.left]

    @property
    def first_draw(self) -> bool:
        """Whether play has yet to begin."""
        return len(self.rounds) == 1 and not self.resume and not set(self.living) <= set(self.drawn)

    @property
    def known_gun(self) -> str | None:
        return self.gun if self.gun_known else None

    @property
    def wanted_role(self) -> Role | None:
        """On paper, the slip whose holder the app is waiting to be told."""
        if self.phase != "ask_roles":
            return None
        return "gun" if self.knife else "knife"

    def has_looked(self, player: str) -> bool:
        return bool(self.looks.get(player)) and player not in self.unseen

    def role(self, player: str) -> Role:
        return "knife" if player == self.knife else "gun" if player == self.gun else "bystander"


class Evening(State):
    players: list[Guest] = Field(default_factory=list)
    departed: list[Guest] = Field(default_factory=list)
    """Those who were dealt in and left. They keep their place in the standings."""
    setup: Setup = Field(default_factory=Setup)
    games: Count = 0
    scrapped: Count = 0
    """How many deals have counted for nothing."""
    mishap: Mishap | None = None
    """Why the last of them did, until play begins again."""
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

    @property
    def everyone(self) -> list[Guest]:
        return [*self.players, *self.departed]

    def guest(self, player: str | None) -> Guest:
        """Anyone who is here or has been."""
        return find(self.everyone, player or "", NO_SUCH_PLAYER)

    def alive(self, player: str) -> Guest:
        guest, deal = self.guest(player), self.in_play
        require(player not in deal.deaths, msg("{name} is already dead.", name=guest))
        require(player in deal.living, msg("{name} is not in this game.", name=guest))
        return guest

    def during(self, *phases: Phase, otherwise: Message) -> Deal:
        """The game in play, if it is in one of these phases."""
        require(self.deal and self.deal.phase in phases, otherwise)
        return self.in_play

    @model_validator(mode="after")
    def _check(self) -> Self:
        check_ids(self.everyone, (), "player")
        if deal := self.deal:
            used = [deal.knife, deal.gun, *deal.looks, *deal.fouls, *deal.deaths, *deal.left]
            used += [*deal.drawn, *deal.unseen]
            for writer, listed in deal.open_notes.items():
                used += [writer, *listed]
            for past in deal.rounds:
                used += [past.opener, past.shot, past.named, *past.picks, *past.picks.values()]
                used += [past.shooter, *past.guesses, *past.guesses.values()]
            check_ids(self.everyone, deal.seats, "player")
            check_ids([self.guest(player) for player in deal.seats], used, "player")
            if not self._complete(deal):
                raise ValueError("the game in play lacks something that its phase needs")
        return self

    def _complete(self, deal: Deal) -> bool:
        needs: dict[Phase, object] = {
            "draw": any(player not in deal.drawn for player in deal.living),
            "speak": not deal.round.picks,
            "write": any(player not in deal.round.picks for player in deal.living),
            "ask_shot": deal.round.shot,
            "ask_named": deal.round.named,
            "ask_roles": deal.ending,
            "over": deal.ending,
        }
        roles_are_due = not self.on_paper or (deal.ending and deal.phase != "ask_roles")
        return bool(
            needs.get(deal.phase, True)
            and deal.living
            and (not roles_are_due or (deal.knife and deal.gun))
            and (deal.gun or not (deal.gun_known or any(past.shot for past in deal.rounds)))
            and all(past.shooter or not past.shot for past in deal.rounds)
            and all(past.named or past.outcome in (None, "quiet") for past in deal.rounds)
        )
