"""Keeping foes and encounters for later. The table hears nothing of it."""

from collections.abc import Iterable

from royaltable.core.command import Command
from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.packed import Packed
from royaltable.core.text import clean_name, same_name, tidy, unused_name
from royaltable.games.bennies.bestiary import Bestiary, Encounter, KeptFoe, Squad, check_squads
from royaltable.games.bennies.characters import Character, group_of
from royaltable.games.bennies.commands.cast import CHANGE_FOES, BringFoes
from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.stats import Profile, check_profile
from royaltable.messages import msg

MOST_KEPT = 1000
_PREPARE = msg("Change the kept foes")
_GONE = msg("That is no longer kept.")


def profile_of(character: Character) -> Profile:
    """Without the number that tells it from its fellows."""
    name, _, number = character.name.rpartition(" ")
    return Profile(name=name if name and number.isdecimal() else character.name, **dict(character.stats()))


def squads_in_play(state: Campaign) -> list[Squad]:
    """The foes and allies at hand, as an encounter that would bring them in again."""
    squads: dict[str, Squad] = {}
    for foe in state.foes:
        first = Squad(profile=profile_of(foe), number=0, hidden=foe.hidden, ally=foe.ally)
        squads.setdefault(group_of(foe), first).number += 1
    return list(squads.values())


def _check_room(state: Campaign, more: int) -> None:
    kept = state.bestiary.value
    room = len(kept.foes) + len(kept.encounters) + more <= MOST_KEPT
    require(room, msg("A campaign can keep {most} foes and encounters.", most=MOST_KEPT))


def _keep_foes(kept: Bestiary, profiles: Iterable[Profile], context: MoveContext, *, replace: bool) -> None:
    for profile in map(Profile.tidied, profiles):
        namesake = next((foe for foe in kept.foes if same_name(foe.profile.name, profile.name)), None)
        if namesake and (replace or namesake.profile == profile):
            namesake.profile = profile
        else:
            profile.name = unused_name(profile.name, (foe.profile.name for foe in kept.foes))
            kept.foes.append(KeptFoe(id=context.new_id("k"), profile=profile))


def _keep_encounter(kept: Bestiary, name: str, squads: list[Squad], context: MoveContext) -> None:
    squads = [squad.model_copy(update={"profile": squad.profile.tidied()}) for squad in squads]
    if not any(same_name(each.name, name) and each.squads == squads for each in kept.encounters):
        name = unused_name(tidy(name), (each.name for each in kept.encounters))
        kept.encounters.append(Encounter(id=context.new_id("k"), name=name, squads=squads))


class KeepFoes(Command[Campaign]):
    """One that is kept already is skipped. A namesake is numbered, unless it is to `replace` the other."""

    label = _PREPARE
    profiles: list[Profile]
    replace: bool = False

    def check(self, state: Campaign) -> None:
        require(self.profiles, msg("There is no foe to keep."))
        _check_room(state, len(self.profiles))
        for profile in self.profiles:
            check_profile(profile)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        kept = state.bestiary.copy()
        _keep_foes(kept, self.profiles, context, replace=self.replace)
        state.bestiary = Packed(kept)


class KeepEncounter(Command[Campaign]):
    label = _PREPARE
    name: str
    squads: list[Squad]

    def check(self, state: Campaign) -> None:
        check_squads(self.squads)
        clean_name(self.name)
        _check_room(state, 1)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        kept = state.bestiary.copy()
        _keep_encounter(kept, self.name, self.squads, context)
        state.bestiary = Packed(kept)


class TakeBestiary(Command[Campaign]):
    """From another campaign. Nothing that this one keeps is replaced."""

    label = _PREPARE
    bestiary: Bestiary

    def check(self, state: Campaign) -> None:
        foes, encounters = self.bestiary.foes, self.bestiary.encounters
        require(foes or encounters, msg("There are no foes or encounters to take."))
        _check_room(state, len(foes) + len(encounters))
        for foe in foes:
            check_profile(foe.profile)
        for encounter in encounters:
            clean_name(encounter.name)
            check_squads(encounter.squads)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        kept = state.bestiary.copy()
        _keep_foes(kept, (foe.profile for foe in self.bestiary.foes), context, replace=False)
        for encounter in self.bestiary.encounters:
            _keep_encounter(kept, encounter.name, encounter.squads, context)
        state.bestiary = Packed(kept)


class Discard(Command[Campaign]):
    label = _PREPARE
    kept: str

    def check(self, state: Campaign) -> None:
        kept = state.bestiary.value
        require(self.kept in [each.id for each in kept.foes] + [each.id for each in kept.encounters], _GONE)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        kept = state.bestiary.copy()
        kept.foes = [each for each in kept.foes if each.id != self.kept]
        kept.encounters = [each for each in kept.encounters if each.id != self.kept]
        state.bestiary = Packed(kept)


class BringEncounter(Command[Campaign]):
    label = CHANGE_FOES
    encounter: str
    hidden: bool = False
    """All of it, and not only those who were hidden when it was kept."""

    def check(self, state: Campaign) -> None:
        self._move(state).check(state)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        self._move(state).apply(state, context)

    def _move(self, state: Campaign) -> BringFoes:
        squads = find(state.bestiary.value.encounters, self.encounter, _GONE).squads
        return BringFoes(
            squads=[each.model_copy(update={"hidden": each.hidden or self.hidden}) for each in squads]
        )
