"""A roll with its rerolls, and how to read it."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from royaltable.core.model import Count, Model
from royaltable.core.text import figure, signed
from royaltable.games.bennies.stats import trait_name
from royaltable.messages import Message, joined, msg, plural

USUAL_TARGET = 4
RAISE = 4
MOST_DICE = 12
MOST_SHOTS = 6
CONVICTION_DIE = 6
HIGHEST = 999

Ordeal = Literal["out", "bleeding", "stunned", "shaken"]
"""What a free roll may get a character through."""
RollKind = Literal["trait", "attack", "soak", "damage", "out", "bleeding", "stunned", "shaken"]
Source = Literal[
    "die", "modifier", "unskilled", "wounds", "fatigue", "distracted", "actions", "vulnerable", "joker"
]
Results = list[Annotated[int, Field(ge=1, le=HIGHEST)]]
"""What each die came to, with its aces added in."""


class Roll(Model):
    id: str
    kind: RollKind
    trait: str = ""
    dice: list[Annotated[int, Field(ge=4, le=20)]] = Field(max_length=MOST_DICE)
    """The sides of the trait dice, the Wild Die and Conviction's die. Damage given as a number has none."""
    shots: int = Field(default=1, ge=1, le=MOST_SHOTS)
    """How many trait dice there are."""
    conviction: bool = False
    best: Results
    last: Results
    rerolls: Count = 0
    modifiers: dict[Source, Annotated[int, Field(ge=-HIGHEST, le=HIGHEST)]] = Field(default_factory=dict)
    target: int = Field(default=USUAL_TARGET, ge=0, le=HIGHEST)
    secret: bool = False
    """Whether the target is kept from the table."""
    ranged: bool = False
    piercing: Count = 0
    victims: list[str] = Field(default_factory=list)
    """Whom it attacks, or whose hits it deals or soaks, for as long as it can still change them."""
    settled: bool = False

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not len(self.dice) == len(self.best) == len(self.last):
            raise ValueError("a roll has not one result for each die")
        if self.kind != "damage" and len(self.dice) - self.shots - self.conviction not in (0, 1):
            raise ValueError("a trait roll has the wrong number of dice")
        return self

    @property
    def bonus(self) -> int:
        return sum(self.modifiers.values())

    @property
    def rivals(self) -> list[int]:
        """The trait dice and the Wild Die, of which the highest count."""
        return self.dice[: len(self.dice) - self.conviction]

    @property
    def critical(self) -> bool:
        """The Wild Die shows 1, and so do more than half of all the dice."""
        thrown = self.last[: len(self.rivals)]
        wild = self.kind != "damage" and len(thrown) > self.shots
        return wild and thrown[-1] == 1 and 2 * thrown.count(1) > len(thrown)

    @property
    def total(self) -> int:
        return self.totals_of(self.best)[0]

    @property
    def successes(self) -> int:
        """One for reaching the target, and one more for each raise."""
        return 0 if self.critical else max(0, (self.total - self.target) // RAISE + 1)

    @property
    def raises(self) -> int:
        return max(0, self.successes - 1)

    @property
    def hits(self) -> list[bool]:
        """For each trait die that reached the target, whether with a raise."""
        return [] if self.critical else self._hits_of(self.best)

    @property
    def title(self) -> Message | str:
        return {"soak": msg("Soak"), "damage": msg("Damage")}.get(self.kind) or trait_name(self.trait)

    @property
    def outcome(self) -> Message:
        if self.kind == "damage":
            return msg("Damage")
        if self.critical:
            return msg("Critical failure")
        if self.kind == "attack":
            return _attack_outcome(self.hits)
        if self.raises:
            return plural("Success, {count} raise", "Success, {count} raises", self.raises)
        return msg("Success") if self.successes else msg("Failure")

    def formula(self, *, secrets: bool) -> Message:
        """Such as "d8 −1 Wounds +2 Joker against 4"."""
        added = modifier_words(self.modifiers, conviction=self.conviction)
        sides = self.rivals if self.kind == "damage" else self.dice[: self.shots]
        if not sides:
            return msg("as given")
        sizes = {size: sides.count(size) for size in sides}
        dice = "+".join(f"{number if number > 1 else ''}d{size}" for size, number in sizes.items())
        if plus := self.modifiers.get("die"):
            dice += signed(plus)
        if self.piercing:
            added.append(msg("AP {piercing}", piercing=self.piercing))
        named = [trait_name(self.trait)] if self.trait else []
        words = joined([*named, dice, *added], " ")
        if self.kind == "damage" or (self.secret and not secrets):
            return words
        return msg("{dice} against {target}", dice=words, target=self.target)

    @property
    def result(self) -> Message | str:
        """Of the latest throw, such as "3 (3, 2), keeping 9. Success, 1 raise"."""
        faces = ", ".join(
            "+".join(map(str, faces_of(*die))) for die in zip(self.last, self.dice, strict=True)
        )
        totals, kept = (", ".join(map(figure, self.totals_of(each))) for each in (self.last, self.best))
        latest: Message | str = f"{totals} ({faces})" if faces else totals
        if self.last != self.best:
            latest = msg("{latest}, keeping {total}", latest=latest, total=kept)
        return latest if self.kind == "damage" else joined([latest, self.outcome], ". ")

    def totals_of(self, throw: Sequence[int]) -> list[int]:
        """One for each trait die, highest first. The Wild Die can take the place of any one."""
        if self.kind == "damage":
            return [max(0, sum(throw) + self.bonus)]
        rivals = len(self.rivals)
        added = sum(throw[rivals:]) + self.bonus
        return [result + added for result in sorted(throw[:rivals], reverse=True)[: self.shots]]

    def try_again(self, throw: Results) -> None:
        """The best is kept, but a critical failure stands."""
        self.last = throw
        self.rerolls += 1
        if self.critical or self._worth(throw) > self._worth(self.best):
            self.best = throw

    def _hits_of(self, throw: Sequence[int]) -> list[bool]:
        return [total >= self.target + RAISE for total in self.totals_of(throw) if total >= self.target]

    def _worth(self, throw: Sequence[int]) -> tuple[int, int, int]:
        hits = self._hits_of(throw)
        return len(hits), sum(hits), sum(self.totals_of(throw))


def _attack_outcome(hits: list[bool]) -> Message:
    if len(hits) < 2:
        return msg("Miss") if not hits else msg("Hit with a raise") if hits[0] else msg("Hit")
    if any(hits):
        return msg("{hits} hits, {raised} with a raise", hits=len(hits), raised=sum(hits))
    return msg("{hits} hits", hits=len(hits))


def modifier_words(modifiers: dict[Source, int], *, conviction: bool = False) -> list[Message | str]:
    """A die's own plus is left out, since it is written with the die."""
    words = [_modifier(source, signed(by)) for source, by in modifiers.items() if by and source != "die"]
    return [*words, msg("+d6 Conviction")] if conviction else words


def _modifier(source: Source, by: str) -> Message | str:
    named = {
        "unskilled": msg("{by} unskilled", by=by),
        "wounds": msg("{by} Wounds", by=by),
        "fatigue": msg("{by} Fatigue", by=by),
        "distracted": msg("{by} Distracted", by=by),
        "actions": msg("{by} actions", by=by),
        "vulnerable": msg("{by} Vulnerable target", by=by),
        "joker": msg("{by} Joker", by=by),
    }
    return named.get(source, by)


def faces_of(result: int, sides: int) -> list[int]:
    """The faces that one die showed on its way to `result`."""
    aces, rest = divmod(result - 1, sides)
    return [sides] * aces + [rest + 1]
