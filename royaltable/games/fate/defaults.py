"""What the GM most likely means, when a click does not say everything."""

from royaltable.games.fate.cast import Actor, Character
from royaltable.games.fate.commands.invokes import Invoke, likely_role, players_role
from royaltable.games.fate.commands.points import OfferCompel
from royaltable.games.fate.commands.struggles import EndStruggle, NextTurn, ScoreExchange, is_decided
from royaltable.games.fate.state import Campaign, Compel, Conflict, Contest, Hit, Roll
from royaltable.games.fate.terms import DIFFICULTIES, Action, Role


def usual_action(state: Campaign) -> Action:
    return "attack" if isinstance(state.struggle, Conflict) else "overcome"


def usual_opponent(
    state: Campaign, character: str, picked: str | None, last_roller: str | None, *, just_picked: bool
) -> str | None:
    """The picked opponent stands until their own side rolls, which strikes back at the last roller."""
    camps = {actor.id: actor.camp for actor in state.standing}
    if picked not in camps:
        return None
    camp = state.actor(character).camp
    if picked != character and (just_picked or camps[picked] != camp):
        return picked
    if last_roller not in camps or last_roller == character:
        return None
    return last_roller if picked == character or camps[last_roller] != camp else None


def usual_move(
    state: Campaign, aspect_id: str, role: Role | None = None, *, reroll: bool = False, real: bool = False
) -> Invoke | OfferCompel | None:
    """In a roll, an aspect is invoked. Otherwise a player character's is compelled."""
    found = [(owner, aspect) for owner, aspect in state.in_play() if aspect.id == aspect_id]
    if not found or not state.night:
        return None
    owner, aspect = found[0]
    if roll := state.roll:
        # A reroll goes to the side whose chance the GM was shown.
        role = role or (players_role(state, roll) if reroll else likely_role(state, roll, owner, aspect))
        return Invoke(roll=roll.id, aspect=aspect_id, role=role, reroll=reroll, real=real)
    return OfferCompel(character=owner.id, aspect=aspect_id) if isinstance(owner, Character) else None


def next_step(state: Campaign) -> NextTurn | ScoreExchange | EndStruggle | None:
    """Between rolls. None if all that is left is to end the scene."""
    match state.struggle:
        case None:
            return None
        case Conflict() if not is_decided(state):
            return NextTurn()
        case Contest() if not is_decided(state):
            return ScoreExchange()
    return EndStruggle()


def pressing_matter(state: Campaign) -> Compel | Hit | Roll | None:
    return state.compel or state.hit or state.roll


def bystanders(state: Campaign, roll: Roll) -> list[Actor]:
    """Those who could invoke on behalf of either side."""
    return [actor for actor in state.standing if not roll.role_of(actor.id)]


def opponents(state: Campaign) -> list[Actor]:
    """Those who could be rolled against, the GM's first."""
    return sorted(state.standing, key=lambda actor: actor.camp != "gm")


def still_to_roll(state: Campaign) -> list[Actor]:
    entrants = state.struggle.entrants if isinstance(state.struggle, Contest) else []
    return [state.actor(entrant.character) for entrant in entrants if entrant.total is None]


def waits_off_stage(state: Campaign, scene_id: str) -> bool:
    """Opposition that is written up in private does not walk into the scene that is being played."""
    return state.night > 0 and scene_id == state.scene.id


def stepped_difficulty(state: Campaign, difficulty: int, step: int) -> int:
    """A step from the open roll's difficulty, or else from the one given."""
    if state.roll and not state.roll.opposition.character:
        difficulty = state.roll.opposition.rating
    return max(DIFFICULTIES[0], min(DIFFICULTIES[-1], difficulty + step))
