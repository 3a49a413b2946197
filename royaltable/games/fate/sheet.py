"""A character as plain data, with no ids: what is imported and exported."""

from collections.abc import Sequence

from royaltable.core.model import Model
from royaltable.games.fate.cast import Actor, Box, Character, Foe
from royaltable.games.fate.dials import PRESETS, Dials, Track
from royaltable.games.fate.terms import APPROACHES, Action, Severity, StuntKind, approach_key


class SheetStunt(Model):
    name: str
    text: str = ""
    kind: StuntKind = "free"
    approaches: list[str] = []
    actions: list[Action] = []


class Sheet(Model):
    name: str
    player: str = ""
    description: str = ""
    notes: str = ""
    aspects: list[str] = []
    """High concept, trouble, then up to three others."""
    hidden: list[int] = []
    """The places of those that the table does not know."""
    approaches: dict[str, int] = {}
    stunts: list[SheetStunt] = []
    stress: list[Box] = []
    """Empty for whatever the dials give."""
    consequences: dict[Severity, str] = {}
    refresh: int | None = None
    """After stunts are paid for."""
    points: int | None = None
    mooks: int = 0
    good_at: str = ""
    bad_at: str = ""
    friendly: bool = False


def sheet_of(actor: Actor) -> Sheet:
    sheet = Sheet(
        name=actor.called,
        aspects=[aspect.text for aspect in actor.aspects],
        hidden=[place for place, aspect in enumerate(actor.aspects) if aspect.hidden],
        approaches={} if actor.is_mook else dict(actor.approaches),
        stunts=[SheetStunt(**stunt.model_dump(exclude={"id", "used"})) for stunt in actor.stunts],
        stress=[box.model_copy() for box in actor.stress],
        consequences={consequence.severity: consequence.text for consequence in actor.consequences},
    )
    if isinstance(actor, Character):
        sheet.player, sheet.description = actor.name, actor.description
        sheet.refresh, sheet.points = actor.refresh, actor.points
    elif isinstance(actor, Foe):
        sheet.notes, sheet.mooks, sheet.friendly = actor.notes, actor.mooks, actor.friendly
        sheet.good_at, sheet.bad_at = actor.good_at, actor.bad_at
    return sheet


def dials_for(sheets: Sequence[Sheet], current: Dials) -> Dials:
    """The dials in force if they list every rating, or else a preset that does, or else the sheets' own.

    Among several, those with the sheets' stress tracks come first.
    """
    keys = list(dict.fromkeys(filter(None, (approach_key(w) for sheet in sheets for w in sheet.approaches))))
    tracks = {box.track for sheet in sheets if not sheet.mooks for box in sheet.stress}
    if fitting := [dials for dials in (current, *PRESETS.values()) if set(keys) <= set(dials.approaches)]:
        return next((d for d in fitting if tracks <= {track.name for track in d.tracks}), fitting[0])
    fullest = max(sheets, key=lambda sheet: len(sheet.approaches))
    spread = sorted(filter(None, fullest.approaches.values()), reverse=True)
    spread = spread or PRESETS["core" if len(keys) > len(APPROACHES) else "accelerated"].spread
    dials = current.model_copy(update={"approaches": keys, "spread": spread[: len(keys)]})
    if names := dict.fromkeys(box.track for box in fullest.stress):
        dials.tracks = [Track(name=n, boxes=[b.worth for b in fullest.stress if b.track == n]) for n in names]
        dials.several_boxes = all(box.worth == 1 for box in fullest.stress)
    return dials
