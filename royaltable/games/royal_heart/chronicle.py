"""The evening in brief, a chapter for each Scene, from what the table saw."""

from royaltable.core.state import View
from royaltable.games.royal_heart.state import Court, Part, Record
from royaltable.messages import Message, listed, msg


class Chapter(View):
    scene: str
    star: str
    """The player who rolled the most successes, if that is known."""
    deeds: list[str]
    """The best that he did."""
    failure: tuple[str, str] | None
    """A player, and the Event that he failed."""
    moments: list[str]

    @property
    def lines(self) -> list[Message | str]:
        lines: list[Message | str] = [msg("{scene}.", scene=self.scene)]
        if self.star and self.deeds:
            lines.append(msg("{name} shone, with {deeds}.", name=self.star, deeds=listed(self.deeds)))
        if self.failure:
            lines.append(msg("{name} came to grief at {event}.", name=self.failure[0], event=self.failure[1]))
        return [*lines, *(f"★ {moment}" for moment in self.moments)]


def chapters(court: Court) -> list[Chapter]:
    scenes = [(played.name, played.record.value) for played in court.played]
    if court.scene:
        scenes.append((court.scene.name, Record()))
    return [_chapter(court, number, name, record) for number, (name, record) in enumerate(scenes, 1)]


def _chapter(court: Court, number: int, scene: str, record: Record) -> Chapter:
    parts = [(seat.name, record.parts[seat.id]) for seat in court.players if seat.id in record.parts]
    star, best = max(parts, key=lambda pair: _successes(pair[1]), default=("", None))
    failures = (
        (name, record.events[part.wooing.failed[0]].label)
        for name, part in parts
        if part.wooing.failed and part is not best
    )
    return Chapter(
        scene=scene,
        star=star,
        deeds=_best_deeds(best, record) if best else [],
        failure=next(failures, None),
        moments=[one.text for one in court.moments if one.starred and max(1, one.scene) == number],
    )


def _successes(part: Part) -> int:
    return part.wooing.roll.successes if part.wooing.roll else 0


def _best_deeds(part: Part, record: Record) -> list[str]:
    deeds = [(record.events[n].dice, record.events[n].label) for n in part.wooing.events]
    deeds += [(part.charms[n].dice, part.charms[n].label) for n in part.wooing.charms]
    return [label for _, label in sorted(deeds, key=lambda deed: -deed[0])[:3]]
