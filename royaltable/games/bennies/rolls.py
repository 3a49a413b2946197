"""A roll with its rerolls, and how to read it."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from royaltable.core.model import Count, Model
from royaltable.core.text import figure, signed
from royaltable.messages import Message, joined, msg, plural

TraitDie = Literal[4, 6, 8, 10, 12]
TRAIT_DICE: tuple[TraitDie, ...] = (4, 6, 8, 10, 12)
WILD_DIE = 6
USUAL_TARGET = 4
RAISE = 4
MOST_DICE = 12
HIGHEST = 999

RollKind = Literal["trait", "soak", "damage"]
Source = Literal["modifier", "unskilled", "wounds", "joker"]
Results = list[Annotated[int, Field(ge=1, le=HIGHEST)]]
"""What each die came to, with its aces added in."""


class Roll(Model):
    id: str
    kind: RollKind
    dice: list[Annotated[int, Field(ge=4, le=20)]] = Field(max_length=MOST_DICE)
    """The sides of each die. The Wild Die follows the trait die; damage given as a number has none."""
    best: Results
    last: Results
    rerolls: Count = 0
    modifiers: dict[Source, Annotated[int, Field(ge=-HIGHEST, le=HIGHEST)]] = Field(default_factory=dict)
    target: int = Field(default=USUAL_TARGET, ge=1, le=HIGHEST)
    victim: str | None = None
    """Whose hit this roll deals or soaks, for as long as it can still change that hit."""
    settled: bool = False

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not len(self.dice) == len(self.best) == len(self.last):
            raise ValueError("a roll has not one result for each die")
        if self.kind != "damage" and len(self.dice) not in (1, 2):
            raise ValueError("a trait roll has neither one die nor two")
        return self

    @property
    def bonus(self) -> int:
        return sum(self.modifiers.values())

    @property
    def critical(self) -> bool:
        return self.kind != "damage" and self.last == [1, 1]

    @property
    def total(self) -> int:
        return self.total_of(self.best)

    @property
    def successes(self) -> int:
        """One for reaching the target, and one more for each raise."""
        return 0 if self.critical else max(0, (self.total - self.target) // RAISE + 1)

    @property
    def raises(self) -> int:
        return max(0, self.successes - 1)

    @property
    def outcome(self) -> Message:
        if self.kind == "damage":
            return msg("Damage")
        if not self.successes:
            return msg("Critical failure") if self.critical else msg("Failure")
        if self.raises:
            return plural("Success, {count} raise", "Success, {count} raises", self.raises)
        return msg("Success")

    @property
    def formula(self) -> Message:
        """Such as "d8 −1 Wounds +2 Joker against 4"."""
        modifiers = modifier_words(self.modifiers)
        if self.kind != "damage":
            return msg(
                "{dice} against {target}",
                dice=joined([f"d{self.dice[0]}", *modifiers], " "),
                target=self.target,
            )
        sizes = {sides: self.dice.count(sides) for sides in self.dice}
        dice = "+".join(f"{number if number > 1 else ''}d{sides}" for sides, number in sizes.items())
        return joined([dice, *modifiers], " ") if dice else msg("as given")

    @property
    def result(self) -> Message | str:
        """Of the latest throw, such as "3 (3, 2), keeping 9. Success, 1 raise"."""
        faces = ", ".join(
            "+".join(map(str, faces_of(*die))) for die in zip(self.last, self.dice, strict=True)
        )
        latest: Message | str = (
            f"{figure(self.total_of(self.last))} ({faces})" if faces else figure(self.total)
        )
        if self.last != self.best:
            latest = msg("{latest}, keeping {total}", latest=latest, total=figure(self.total))
        return latest if self.kind == "damage" else joined([latest, self.outcome], ". ")

    def total_of(self, throw: Sequence[int]) -> int:
        return max(0, sum(throw) + self.bonus) if self.kind == "damage" else max(throw) + self.bonus

    def try_again(self, throw: Results) -> None:
        """The best is kept, but a critical failure stands."""
        self.last = throw
        self.rerolls += 1
        if self.critical or self.total_of(throw) > self.total:
            self.best = throw


def modifier_words(modifiers: dict[Source, int]) -> list[Message | str]:
    return [_modifier(source, signed(by)) for source, by in modifiers.items() if by]


def _modifier(source: Source, by: str) -> Message | str:
    named = {
        "unskilled": msg("{by} unskilled", by=by),
        "wounds": msg("{by} Wounds", by=by),
        "joker": msg("{by} Joker", by=by),
    }
    return named.get(source, by)


def faces_of(result: int, sides: int) -> list[int]:
    """The faces that one die showed on its way to `result`."""
    aces, rest = divmod(result - 1, sides)
    return [sides] * aces + [rest + 1]
