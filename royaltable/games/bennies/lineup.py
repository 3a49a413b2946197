"""The order of play as the table reads it, with each group in one place."""

from collections.abc import Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from royaltable.dice.chances import percent
from royaltable.games.bennies.view import Figure, RollView, TableView
from royaltable.messages import Message, joined, listed, msg, plural

ICONS = {
    "hero": "ui/person",
    "ally": "bennies/shield",
    "wild_card": "crests/skull",
    "extra": "ui/swords",
}


class Place(NamedTuple):
    """One character, or a group on one card."""

    figures: Sequence[Figure]

    @property
    def lead(self) -> Figure:
        return next((each for each in self.figures if not each.out), self.figures[0])

    @property
    def name(self) -> str:
        """Of a group, the words that its names begin with."""
        columns = zip(*(each.name.split() for each in self.figures), strict=False)
        shared = takewhile(lambda words: len(set(words)) == 1, columns)
        return " ".join(words[0] for words in shared) or self.lead.name

    @property
    def acting(self) -> bool:
        return any(each.acting for each in self.figures)

    @property
    def waiting(self) -> bool:
        return not self.acting and any(map(_has_a_turn, self.figures))

    @property
    def holding(self) -> bool:
        return any(each.holding for each in self.figures)

    @property
    def kind(self) -> Message:
        count = len(self.figures)
        if self.lead.kind == "extra":
            return plural("Extra", "{count} Extras", count)
        if self.lead.kind == "ally":
            return plural("Ally", "{count} allies", count)
        return msg("Wild Card") if self.lead.foe else msg("Hero")

    @property
    def conditions(self) -> list[Message]:
        """Most pressing first. In a group, each says whose it is, unless it is everyone's."""
        holders: dict[Message, list[str]] = {}
        for each in self.figures:
            for condition in (*_hit(each), *each.conditions, *each.boons):
                holders.setdefault(condition, []).append(self._short_name(each))
        return [
            condition if len(names) == len(self.figures) else joined([condition, joined(names)], ": ")
            for condition, names in holders.items()
        ]

    def _short_name(self, member: Figure) -> str:
        # In an older campaign, the first of a kind has no number.
        rest = member.name.removeprefix(self.name).strip() or "1"
        return f"#{rest}" if rest.isdecimal() else rest


def places(view: TableView) -> list[Place]:
    found: list[list[Figure]] = []
    for _, run in groupby(view.figures, lambda each: id(each) if each.group is None else each.group):
        figures = list(run)
        # The fallen get no card, and so come last, but they stay with their group.
        fallen = figures[0].group is not None and all(each.out for each in figures)
        if fallen and (home := next((each for each in found if each[0].group == figures[0].group), None)):
            home += figures
        else:
            found.append(figures)
    return [Place(figures) for figures in found]


def whose_turn(view: TableView) -> Message:
    if acting := [place for place in places(view) if place.acting]:
        name = acting[0].name
        return (
            msg("{name} acts", name=name)
            if len(acting[0].figures) == 1
            else msg("{name}: the group acts", name=name)
        )
    return msg("The round is over")


def what_follows(view: TableView) -> Message | str:
    lineup = places(view)
    parts = [msg("Then {name}", name=place.name) for place in lineup if place.waiting][:1]
    if held := [place.name for place in lineup if place.holding]:
        parts.append(msg("On Hold: {names}", names=listed(held)))
    return joined(parts, " · ") if parts else ""


def asked_of_players(view: TableView) -> list[Message]:
    """Each Soak that could be tried or rerolled, and then each roll that is owed."""
    owed = [joined([each.name, each.owes], " · ") for each in view.figures if each.owes]
    return [*_soak_odds(view), *_reroll_odds(view), *owed]


def _soak_odds(view: TableView) -> list[Message]:
    return [
        plural(
            "{name} faces {count} Wound. A Soak cancels it {chance} of the time.",
            "{name} faces {count} Wounds. A Soak cancels at least one {chance} of the time.",
            each.incoming,
            name=each.name,
            chance=percent(each.soak),
        )
        for each in view.figures
        if each.soak is not None
    ]


def _reroll_odds(view: TableView) -> list[Message]:
    return [
        plural(
            "{name} faces {count} Wound. A reroll Soaks it {chance} of the time.",
            "{name} faces {count} Wounds. A reroll Soaks more {chance} of the time.",
            each.incoming,
            name=each.name,
            chance=percent(each.soak_again),
        )
        for each in view.figures
        if each.soak_again is not None
    ]


def roller(roll: RollView) -> Message:
    """Who rolled, at whom and why."""
    who = msg("{name} against {victims}", name=roll.name, victims=roll.against) if roll.against else roll.name
    # The formula names the trait.
    return joined([who, roll.title] if roll.kind in ("soak", "damage") else [who], " · ")


def _has_a_turn(figure: Figure) -> bool:
    down = figure.out and figure.fate != "bleeding"
    return bool(figure.card) and not (figure.acted or figure.holding or down)


def _hit(figure: Figure) -> list[Message]:
    if not figure.struck:
        return []
    hit = plural("{count} Wound?", "{count} Wounds?", figure.incoming) if figure.incoming else msg("Hit")
    if figure.soak_again is not None:
        return [hit, msg("Reroll {chance}", chance=percent(figure.soak_again))]
    return [hit] if figure.soak is None else [hit, msg("Soak {chance}", chance=percent(figure.soak))]
