"""A character that was read, in a few lines. Notes and hidden aspects are the GM's, and are left out."""

from royaltable.core.text import signed
from royaltable.games.fate.terms import SEVERITY_NAMES, method_name, track_name
from royaltable.messages import Message, joined, msg
from royaltable.storage.characters.draft import Found


def summary(found: Found) -> list[Message]:
    sheet = found.sheet
    lines = [
        _aspect(place, text) for place, text in enumerate(sheet.aspects) if text and place not in sheet.hidden
    ]
    if sheet.mooks:
        lines.append(msg("Mooks: {count}", count=sheet.mooks))
        lines += [msg("Good at: {things}", things=sheet.good_at)] if sheet.good_at else []
        lines += [msg("Bad at: {things}", things=sheet.bad_at)] if sheet.bad_at else []
    elif sheet.approaches:
        best_first = sorted(sheet.approaches, key=lambda key: -sheet.approaches[key])
        lines.append(msg("Ratings: {ratings}", ratings=joined(_rating(found, key) for key in best_first)))
    lines += [msg("Stunt: {stunt}", stunt=joined(filter(None, (s.name, s.text)), ": ")) for s in sheet.stunts]
    for track in dict.fromkeys(box.track for box in sheet.stress):
        worths = joined((box.worth for box in sheet.stress if box.track == track), " ")
        lines.append(joined([track_name(track), worths], ": "))
    lines += [joined([SEVERITY_NAMES[severity], text], ": ") for severity, text in sheet.consequences.items()]
    if sheet.refresh is not None:
        lines.append(msg("Refresh: {number}", number=sheet.refresh))
    return lines


def _aspect(place: int, text: str) -> Message:
    if place == 0:
        return msg("High concept: {aspect}", aspect=text)
    return msg("Trouble: {aspect}", aspect=text) if place == 1 else msg("Aspect: {aspect}", aspect=text)


def _rating(found: Found, key: str) -> Message:
    rating = joined([method_name(key), signed(found.sheet.approaches[key])], " ")
    label = (found.labels or {}).get(key)
    return msg("{rating} ({label})", rating=rating, label=label) if label else rating
