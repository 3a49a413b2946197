"""A sheet as it is read. What does not fit is set aside and listed, never dropped in silence."""

from collections.abc import Sequence
from typing import NamedTuple

from royaltable.core.text import NAME_LIMIT, NOTES_LIMIT, PHRASE_LIMIT, PROSE_LIMIT, tidy
from royaltable.games.fate.cast import ONCE_A_NIGHT, Box
from royaltable.games.fate.commands.dials import LONGEST_TRACK, MOST_APPROACHES, MOST_TRACKS
from royaltable.games.fate.commands.sheets import MOST_STUNTS
from royaltable.games.fate.sheet import Sheet, SheetStunt
from royaltable.games.fate.terms import ASPECT_SLOTS, LIMIT, SHIFTS, Action, Severity, approach_key, track_key
from royaltable.messages import Message, joined, msg
from royaltable.storage.characters.labels import ACTIONS, approaches_among, meanings, words_of

MOST_UNREAD = 50


class Found(NamedTuple):
    """A character in a file."""

    sheet: Sheet
    cast: bool = False
    """Whether the file has them as one of the GM's."""
    unread: Sequence[Message] = ()
    labels: dict[str, str] | None = None
    """The file's own word for each approach that it translates or misspells."""


class Draft:
    def __init__(self, name: str) -> None:
        self._unread: list[Message] = []
        self._sheet = Sheet(name=self._cut(name, NAME_LIMIT) or str(msg("Unnamed")))
        self._ratings: dict[str, int] = {}
        self._notes: list[str] = []

    def skip(self, label: str, text: str = "") -> None:
        if len(self._unread) <= MOST_UNREAD:
            words = joined(filter(None, (label[:PHRASE_LIMIT], text[:PROSE_LIMIT])), ": ")
            self._unread.append(words if len(self._unread) < MOST_UNREAD else msg("And more."))

    def describe(self, text: str) -> None:
        self._sheet.description = self._cut(f"{self._sheet.description}\n{text}".strip(), PROSE_LIMIT)

    def note(self, label: str, text: str) -> None:
        if text:
            self._notes.append(f"{label}: {text}" if label else text)

    def count_points(self, points: int | None, refresh: int | None) -> None:
        self._sheet.points = None if points is None else self._within(points, 0)
        self._sheet.refresh = None if refresh is None else self._within(refresh, 1)

    def add_aspect(self, label: str, text: str) -> None:
        """The high concept and the trouble keep their places even when blank."""
        aspects, text = self._sheet.aspects, tidy(text)
        if len(aspects) < 2 or (text and len(aspects) < ASPECT_SLOTS):
            aspects.append(self._cut(text, PHRASE_LIMIT))
        elif text:
            self.skip(label, text)

    def rate(self, label: str, rating: int) -> None:
        label = self._cut(label, NAME_LIMIT)
        known = next((other for other in self._ratings if other.casefold() == label.casefold()), label)
        if label and not self._ratings.get(known) and len({*self._ratings, known}) <= MOST_APPROACHES:
            self._ratings[known] = self._within(rating, -LIMIT)
        elif rating:
            self.skip(label, f"{rating:+}")

    def add_stunt(self, name: str, text: str, skill: str = "", actions: Sequence[Action] = ()) -> None:
        """One that is given a `skill` adds +2 to it."""
        if len(self._sheet.stunts) == MOST_STUNTS:
            self.skip(name, text)
            return
        stunt = SheetStunt(name=self._cut(name, PHRASE_LIMIT), text=self._cut(tidy(text), PROSE_LIMIT))
        if skill:
            stunt.kind, stunt.approaches, stunt.actions = "bonus", [skill], list(actions)
        self._sheet.stunts.append(stunt)

    def add_boxes(self, track: str, boxes: Sequence[tuple[int, bool]]) -> None:
        """Each as its worth, and whether it is marked."""
        track = track_key(self._cut(track, NAME_LIMIT))
        known = {box.track.casefold() for box in self._sheet.stress}
        if len(boxes) > LONGEST_TRACK or len(known) == MOST_TRACKS or track.casefold() in known:
            self.skip(track, " ".join(str(worth) for worth, _ in boxes))
            return
        self._sheet.stress += [Box(worth=self._within(w, 1), track=track, marked=m) for w, m in boxes]

    def add_consequence(self, label: str, severity: Severity | None, text: str) -> None:
        if text and severity in SHIFTS and severity not in self._sheet.consequences:
            self._sheet.consequences[severity] = self._cut(tidy(text), PHRASE_LIMIT)
        elif text:
            self.skip(label, text)

    def finish(self, *, cast: bool = False) -> Found:
        sheet, ours = self._sheet, approaches_among(self._ratings)
        sheet.notes = self._cut("\n".join(self._notes), NOTES_LIMIT)
        keys = {label: ours.get(label) or approach_key(label) for label in self._ratings}
        sheet.approaches = {keys[label]: rating for label, rating in self._ratings.items()}
        for stunt in sheet.stunts:
            _work_out(stunt, keys)
        if len({box.track for box in sheet.stress}) == 1:
            for box in sheet.stress:
                box.track = ""
        labels = {key: label for label, key in ours.items() if label.casefold() != key}
        return Found(sheet, cast, self._unread, labels)

    def _cut(self, text: str, limit: int) -> str:
        if len(text) <= limit:
            return text
        self.skip("", "…" + text[limit - 1 :])
        return text[: limit - 1] + "…"

    def _within(self, value: int, least: int) -> int:
        kept = max(least, min(LIMIT, value))
        if kept != value and len(self._unread) < MOST_UNREAD:
            self._unread.append(msg("The number {given}, which became {kept}", given=value, kept=kept))
        return kept


def _work_out(stunt: SheetStunt, keys: dict[str, str]) -> None:
    """A stunt in the rulebook's words can be applied by the app. Any other is left to the GM."""
    if stunt.approaches:
        stunt.approaches = [keys[label] for label in stunt.approaches if label in keys]
        stunt.kind = "bonus" if stunt.approaches else "free"
    elif ONCE_A_NIGHT.search(stunt.text):
        stunt.kind = "nightly"
    elif "+2" in stunt.text:
        said = set(words_of(stunt.text.partition("+2")[2]))
        for label, key in keys.items():
            word = " ".join(words_of(label))
            if said & {word, f"{word}ly", f"{word[:-1]}ily"}:
                stunt.approaches.append(key)
        if stunt.approaches:
            stunt.kind, stunt.actions = "bonus", meanings(" ".join(said), ACTIONS)
