"""The figures that make a setting play well. They bind our own settings, and are hints for anyone else's."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from royaltable.core.text import tidy
from royaltable.games.royal_heart.setting import (
    SUITOR_VIRTUES,
    Charm,
    Event,
    Scene,
    Setting,
    Suitor,
    SuitorVirtue,
)
from royaltable.games.royal_heart.state import MOST_SUITORS
from royaltable.games.royal_heart.terms import (
    HER_VIRTUE_NAMES,
    SUITOR_VIRTUE_NAMES,
    scenes_text,
    suitors_text,
)
from royaltable.games.royal_heart.unfinished import LONGEST_LABEL, asked, written
from royaltable.messages import Message, joined, listed, msg, plural

# How far apart the Virtues' shares of all test dice may lie.
_EVEN = 0.1
# With fewer Scenes than this, sameness does not show.
_ENOUGH_TO_VARY = 4


class Check(NamedTuple):
    met: bool
    figure: Message
    """How things stand."""
    advice: Message

    @property
    def hint(self) -> Message:
        return msg("{figure}. {advice}", figure=self.figure, advice=self.advice)


def suitor_checks(suitor: Suitor, crests: Collection[str]) -> list[Check]:
    charms, spares = written(suitor.charms), written(suitor.spare_charms)
    dice = sum(charm.dice for charm in charms)
    ratings = [suitor.virtues.rating(virtue) for virtue in SUITOR_VIRTUES]
    questions = len(asked(suitor.questions))
    return [
        *_fault(not suitor.name.strip(), msg("No name"), msg("Give him one.")),
        Check(
            5 <= len(charms) <= 6,
            plural("{count} Charm", "{count} Charms", len(charms)),
            msg("Aim for 5 or 6."),
        ),
        Check(
            dice == 7,
            plural("{count} Charm die in all", "{count} Charm dice in all", dice),
            msg("Aim for 7: with more he wins too often.")
            if dice > 7
            else msg("Aim for 7: with fewer he seldom wins."),
        ),
        *_fault(
            any(charm.dice not in (1, 2) for charm in charms + spares),
            msg("A Charm is not worth 1 or 2 dice"),
            msg("Give 2 if it needs someone's reaction, and otherwise 1."),
        ),
        Check(sum(ratings) == 9, msg("Virtues add up to {total}", total=sum(ratings)), msg("Aim for 9.")),
        *_fault(
            min(ratings) < 2 or max(ratings) > 4,
            msg("A Virtue is out of range"),
            msg("Keep each from 2 to 4."),
        ),
        Check(
            questions >= 5,
            plural("{count} question", "{count} questions", questions),
            msg("Aim for 5 or more."),
        ),
        *_spare_checks(charms, spares),
        *_label_faults(charms + spares),
        *_fault(
            suitor.crest and suitor.crest not in crests,
            msg("There is no crest called “{crest}”", crest=suitor.crest),
            msg("He bears a heart until you pick another."),
        ),
    ]


def scene_checks(scene: Scene) -> list[Check]:
    events = written(scene.events)
    dice = sum(event.dice for event in events)
    tests = sum(bool(event.test) for event in events)
    return [
        *_fault(not scene.name.strip(), msg("No name"), msg("Give it one.")),
        Check(
            3 <= len(events) <= 6,
            plural("{count} Event", "{count} Events", len(events)),
            msg("Aim for 3 to 6."),
        ),
        Check(
            5 <= dice <= 7,
            plural("{count} Event die in all", "{count} Event dice in all", dice),
            msg("Aim for 5 to 7."),
        ),
        Check(
            tests > 0,
            plural("{count} test", "{count} tests", tests),
            msg("Give it at least one, so that his Virtues count."),
        ),
        *_fault(
            any(event.opposed and not event.test for event in events),
            msg("An opposed Event has no test"),
            msg("Pick the Virtue that the two Suitors roll."),
        ),
        *_fault(not scene.ends.strip(), msg("No ending"), msg("Say what brings the Scene to a close.")),
        *_label_faults(events),
    ]


def setting_checks(setting: Setting) -> list[Check]:
    """Of the setting as a whole."""
    questions = len(asked(setting.princess_questions))
    # Only one last Scene can be in a game.
    scenes = sum(not scene.only_last for scene in setting.scenes) + any(s.only_last for s in setting.scenes)
    tested = dice_by_virtue(setting.scenes)
    spread = max(tested.values()) - min(tested.values())
    shares = (msg("{virtue} {dice}", virtue=SUITOR_VIRTUE_NAMES[v], dice=dice) for v, dice in tested.items())
    return [
        Check(
            questions >= 10,
            plural("{count} question for the Princess", "{count} questions for the Princess", questions),
            msg("Aim for 10 or more."),
        ),
        Check(
            len(setting.suitors) >= MOST_SUITORS,
            suitors_text(len(setting.suitors)),
            msg(
                "A full table needs {number}, though a game can borrow from other settings.",
                number=MOST_SUITORS,
            ),
        ),
        Check(
            scenes > MOST_SUITORS,
            scenes_text(len(setting.scenes)),
            msg(
                "A full table plays {number}, and just one of them may be a last Scene.",
                number=MOST_SUITORS + 1,
            ),
        ),
        Check(
            spread <= max(1, _EVEN * sum(tested.values())),
            msg("Test dice: {shares}", shares=joined(shares)),
            msg("Even them out, or the Scenes favour some Suitors."),
        ),
        *_fault(
            len(setting.scenes) >= _ENOUGH_TO_VARY and 2 * _most_alike(setting.scenes) > len(setting.scenes),
            msg("Most Scenes have the same shape"),
            msg("Vary how many Events and tests they have."),
        ),
        *_twins(setting.suitors, lambda name: msg("More than one Suitor is called “{name}”", name=name)),
        *_twins(setting.scenes, lambda name: msg("More than one Scene is called “{name}”", name=name)),
    ]


def hints(setting: Setting, crests: Collection[str]) -> list[Message]:
    groups: list[tuple[Message | str, list[Check]]] = [(msg("The setting"), setting_checks(setting))]
    groups += [(suitor.name, suitor_checks(suitor, crests)) for suitor in setting.suitors]
    groups += [(scene.name, scene_checks(scene)) for scene in setting.scenes]
    return [
        msg("{name}: {hint}", name=name, hint=check.hint)
        for name, checks in groups
        for check in checks
        if not check.met
    ]


def dice_by_virtue(scenes: Sequence[Scene]) -> dict[SuitorVirtue, int]:
    events = [event for scene in scenes for event in written(scene.events)]
    return {virtue: sum(event.dice for event in events if event.test == virtue) for virtue in SUITOR_VIRTUES}


def _spare_checks(charms: Sequence[Charm], spares: Sequence[Charm]) -> Iterator[Check]:
    yield Check(
        len(spares) >= 3,
        plural("{count} spare Charm", "{count} spare Charms", len(spares)),
        msg("Aim for 3 or more, for a player who would rather not do one."),
    )
    for dice in sorted({charm.dice for charm in charms} - {spare.dice for spare in spares}):
        yield from _fault(
            spares,
            plural("No spare is worth {count} die", "No spare is worth {count} dice", dice),
            msg("A Charm is swapped for a spare of the same worth."),
        )
    leant_on = {charm.leans for charm in (*charms, *spares)}
    missed = [name for virtue, name in HER_VIRTUE_NAMES.items() if virtue not in leant_on]
    yield Check(
        not missed,
        msg("Nothing leans on {virtues}", virtues=listed(missed, either=True))
        if missed
        else msg("He can lean on each of her Virtues"),
        msg("Give him a Charm or a spare for each of her Virtues."),
    )


def _most_alike(scenes: Iterable[Scene]) -> int:
    """How many Scenes share the commonest count of Events and of tests."""
    each = (written(scene.events) for scene in scenes)
    return max(Counter((len(events), sum(bool(e.test) for e in events)) for events in each).values())


def _fault(found: object, figure: Message, advice: Message) -> Iterator[Check]:
    """A check that is not worth a mention while it is met."""
    if found:
        yield Check(False, figure, advice)


def _label_faults(deeds: Iterable[Charm | Event]) -> Iterator[Check]:
    for label in (tidy(deed.label) for deed in deeds):
        yield from _fault(
            not label, msg("A label is missing"), msg("The Princess's grid shows the label alone.")
        )
        yield from _fault(
            len(label) > LONGEST_LABEL,
            plural(
                "The label “{label}” has {count} character",
                "The label “{label}” has {count} characters",
                len(label),
                label=label,
            ),
            msg("The Princess's grid has room for {number}.", number=LONGEST_LABEL),
        )


def _twins(entries: Iterable[Suitor | Scene], figure: Callable[[str], Message]) -> Iterator[Check]:
    given = [tidy(entry.name) for entry in entries if entry.name.strip()]
    times = Counter(name.casefold() for name in given)
    for name in {name.casefold(): name for name in given}.values():
        yield from _fault(times[name.casefold()] > 1, figure(name), msg("A game takes only one."))
