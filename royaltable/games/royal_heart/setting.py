"""Suitors and Scenes, and the settings that they come in. A game keeps its own copy of those it uses."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from royaltable.core.model import Model

SuitorVirtue = Literal["machismo", "suave", "cunning"]
SUITOR_VIRTUES: tuple[SuitorVirtue, ...] = get_args(SuitorVirtue)
Virtue = Literal["independence", "intelligence", "purity"]
"""The Princess's own."""
VIRTUES: tuple[Virtue, ...] = get_args(Virtue)

MOST_DICE = 99
Dice = Annotated[int, Field(ge=0, le=MOST_DICE)]


class Charm(Model):
    label: str
    text: str = ""
    dice: Dice = 1
    leans: Virtue | None = None


class Event(Model):
    label: str
    text: str = ""
    dice: Dice = 1
    test: SuitorVirtue | None = None
    winner_only: bool = False
    opposed: bool = False
    leans: Virtue | None = None
    passed: str = ""
    failed: str = ""

    @property
    def is_contest(self) -> bool:
        return self.opposed and self.test is not None


class Virtues(Model):
    machismo: Dice = 3
    suave: Dice = 3
    cunning: Dice = 3

    def rating(self, virtue: SuitorVirtue) -> int:
        return {"machismo": self.machismo, "suave": self.suave, "cunning": self.cunning}[virtue]


class Suitor(Model):
    name: str
    description: str = ""
    crest: str = ""
    virtues: Virtues = Field(default_factory=Virtues)
    questions: list[str] = []
    charms: list[Charm] = []
    spare_charms: list[Charm] = []
    if_he_wins: str = ""
    if_he_loses: str = ""


class Scene(Model):
    name: str
    description: str = ""
    ends: str = ""
    minutes: Annotated[int, Field(ge=1, le=600)] | None = None
    only_last: bool = False
    bereavement: bool = False
    rule: str = ""
    special: str = ""
    events: list[Event] = []


class Setting(Model):
    name: str
    description: str = ""
    accent: str = ""
    princess_questions: list[str] = []
    suitors: list[Suitor] = []
    scenes: list[Scene] = []
