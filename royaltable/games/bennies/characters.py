"""Heroes, foes and allies, as they stand in play."""

from typing import Annotated, Literal

from pydantic import Field

from royaltable.core.model import Count, Model, Moment, Number
from royaltable.core.state import Named, Player
from royaltable.games.bennies.cards import DECK, JOKERS, Card
from royaltable.games.bennies.rolls import Ordeal, Roll
from royaltable.games.bennies.stats import Stats

MOST_BENNIES = 99
MOST_LUCK = 9
MOST_CONVICTION = 9
MOST_ACTIONS = 3
LAST_WOUND = 4
LAST_FATIGUE = 3

Chips = Annotated[int, Field(ge=0, le=MOST_BENNIES)]
Turns = Annotated[int, Field(ge=0, le=2)]
"""How many more ends of the character's own turn it takes for something to pass."""
Reason = Literal["roleplay", "hindrance", "heroics", "idea", "joke", "other", "player", "everyone"]
Fate = Literal["injured", "bleeding", "dead"]

GM_REASONS: tuple[Reason, ...] = ("roleplay", "hindrance", "heroics", "idea", "joke", "other")


class Hit(Model):
    """Damage that has been rolled and not yet applied. It always does some harm."""

    id: str
    damage: Count
    piercing: Count = 0
    soaked: Count | None = None
    """The Wounds that a Soak cancels, once one has been tried."""


class Strike(Model):
    """An attack that has hit, and whose damage is still to be rolled."""

    victim: str
    raised: bool
    ranged: bool = False


class Character(Named, Stats):
    bennies: Chips = 0
    conviction: int = Field(default=0, ge=0, le=MOST_CONVICTION)
    wounds: int = Field(default=0, ge=0, le=LAST_WOUND)
    fatigue: int = Field(default=0, ge=0, le=LAST_FATIGUE)
    shaken: bool = False
    stunned: bool = False
    distracted: Turns = 0
    vulnerable: Turns = 0
    convinced: Turns = 0
    """Conviction that has been spent. It lapses as the last of these turns begins."""
    fate: Fate | None = None
    """What came of a Wild Card's last Wound, once that has been rolled."""
    injury: str = ""
    cards: list[Card] = Field(default_factory=list, max_length=len(DECK))
    """Drawn this round. The first is the one acted on."""
    acted: bool = False
    holding: bool = False
    priority: Number = 0
    """Above 0 for one who has cut in, and below for a latecomer until the turn in progress ends."""
    actions: int = Field(default=1, ge=1, le=MOST_ACTIONS)
    tried: list[Ordeal] = Field(default_factory=list)
    """The free rolls made this turn, or whose moment in it has passed."""
    roll: Roll | None = None
    strikes: list[Strike] = Field(default_factory=list)
    hit: Hit | None = None

    @property
    def last_wound(self) -> int:
        return LAST_WOUND if self.wild_card else 1 + self.spare_wounds

    @property
    def felled(self) -> bool:
        return self.wounds >= self.last_wound

    @property
    def out(self) -> bool:
        return self.felled or self.fatigue >= LAST_FATIGUE

    @property
    def card(self) -> Card | None:
        return self.cards[0] if self.cards else None

    @property
    def has_joker(self) -> bool:
        return self.card in JOKERS

    @property
    def waiting(self) -> bool:
        """Whether a turn is still to come this round. One who is Bleeding Out has a turn to roll in.

        He keeps it whatever he rolls, since a reroll may follow.
        """
        if self.acted or self.holding or not (self.cards or self.priority > 0):
            return False
        return not self.out or self.fate == "bleeding" or "bleeding" in self.tried

    def suffers(self, ordeal: Ordeal) -> bool:
        match ordeal:
            case "out":
                return self.wild_card and self.felled and self.fate is None
            case "bleeding":
                return self.fate == "bleeding"
            case "stunned":
                return self.stunned and not self.out
            case "shaken":
                return self.shaken and not self.out


class Hero(Character, Player):
    """A player and their character. Awards are tallied, not listed, so a long campaign stays small."""

    away: bool = False
    luck: int = Field(default=0, ge=-MOST_LUCK, le=MOST_LUCK)
    """How many more Bennies than the rest they start a night with."""
    tonight: dict[Reason, Count] = Field(default_factory=dict)
    earlier: dict[Reason, Count] = Field(default_factory=dict)
    earlier_nights: Count = 0
    last_award: Moment | None = None
    passed_over: Count = 0
    """The GM's awards to others tonight since the last to this player."""


class Foe(Character):
    """Anyone whom the GM plays, allies too."""

    hidden: bool = False
    ally: bool = False
    group: str | None = None
    """Extras with the same one share a card and a turn, and are hidden or seen together."""


def capped(bennies: int) -> int:
    return max(0, min(MOST_BENNIES, bennies))


def is_hidden(character: Character) -> bool:
    return isinstance(character, Foe) and character.hidden


def is_enemy(character: Character) -> bool:
    """An enemy's numbers are secret, and those of the players' side are not."""
    return isinstance(character, Foe) and not character.ally


def group_of(character: Character) -> str:
    """The same for all who share a card."""
    return (isinstance(character, Foe) and character.group) or character.id
