"""The game's words and switches. Nothing here is secret, so the state and the views share it."""

from typing import Annotated, Literal

from pydantic import Field

from royaltable.core.model import Count, Model
from royaltable.messages import Message, msg

FEWEST, MOST = 3, 16

Role = Literal["knife", "gun", "bystander"]
Medium = Literal["screen", "paper"]
HiddenGun = Literal["deadly", "deadly_unless_fired", "parry"]
Preset = Literal["as_written", "lively"]
Winner = Literal["murderer", "bystanders"]
Ending = Literal["shot", "backfired", "last_two", "called_off"]
Cause = Literal["shot", "stabbed", "backfired", "last_two"]

# Why a deal counted for nothing. "copy" is a copied session, which comes without its unfinished deal.
Mishap = Literal["misdeal", "knife_left", "gun_left", "too_few", "copy"]

# In the three phases that begin with "ask", a game on paper waits to be told a role.
Phase = Literal[
    "draw", "speak", "write", "gun", "ask_shot", "reveal", "ask_named", "ask_roles", "aftermath", "over"
]

# What a round's notes came to. "wasted" named someone just shot, and "immune" a known gun holder.
Outcome = Literal["quiet", "stabbed", "wasted", "immune", "backfired", "voided", "parried"]

SLIPS: tuple[Role, ...] = ("bystander", "gun", "knife")
WINNERS: dict[Ending | None, Winner] = {
    "shot": "bystanders",
    "backfired": "bystanders",
    "last_two": "murderer",
}
VERDICTS: dict[Winner | None, Message] = {
    "murderer": msg("The Murderer wins"),
    "bystanders": msg("The Bystanders win"),
    None: msg("Called off"),
}
STILL_PLAYING = msg("Finish the game or call it off first.")


class Rules(Model):
    hidden_gun: HiddenGun = "deadly"
    bullets: Literal["per_round", "one"] = "per_round"
    restless: bool = False


PRESETS: dict[Preset, Rules] = {"as_written": Rules(), "lively": Rules(hidden_gun="parry", restless=True)}


def preset_of(rules: Rules) -> Preset | None:
    return next((name for name, preset in PRESETS.items() if preset == rules), None)


class Setup(Model):
    medium: Medium = "screen"
    rules: Rules = Field(default_factory=Rules)
    scoring: bool = False
    speech_seconds: Annotated[int, Field(ge=0, le=3600)] = 0
    """0 leaves the speakers untimed."""
    gun_seconds: Annotated[int, Field(ge=1, le=3600)] = 10


class Death(Model):
    round: Count
    cause: Cause
