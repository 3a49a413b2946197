"""What was read, in the words that the preview and `royaltable check` share."""

from royaltable.games.bennies.stats import EDGE_NAMES, Profile, trait_name
from royaltable.messages import Message, joined, msg, plural


def title(profile: Profile) -> Message:
    if profile.wild_card:
        return msg("{name} (Wild Card)", name=profile.name)
    return msg("{name} (Extra)", name=profile.name)


def facts(profile: Profile) -> list[Message]:
    toughness = f"{profile.toughness} ({profile.armour})" if profile.armour else profile.toughness
    dice = [joined([trait_name(name), str(die)], " ") for name, die in profile.traits.items()]
    lines = [joined(dice)] if dice else []
    lines.append(msg("Parry {parry}, Toughness {toughness}", parry=profile.parry, toughness=toughness))
    if spare := profile.spare_wounds:
        lines.append(plural("Stays up with {count} Wound", "Stays up with {count} Wounds", spare))
    if profile.edges:
        lines.append(msg("Action cards: {edges}", edges=joined(EDGE_NAMES[edge] for edge in profile.edges)))
    if profile.weapon:
        lines.append(msg("Damage: {damage}", damage=profile.weapon))
    if profile.ranged_weapon:
        lines.append(msg("Damage at range: {damage}", damage=profile.ranged_weapon))
    return lines


def kept_as_notes(profile: Profile) -> list[Message]:
    notes = " · ".join(line.removeprefix("• ") for line in profile.notes.splitlines()).replace(": · ", ": ")
    return [msg("Kept as notes: {notes}", notes=notes)] if notes else []
