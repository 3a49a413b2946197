"""What the GM most likely means, when a click does not say everything."""

from royaltable.games.fate.cast import Actor, Aspect, Character, Foe
from royaltable.games.fate.commands.contests import ScoreExchange
from royaltable.games.fate.commands.invokes import Invoke, InvokeInContest, likely_role, players_role
from royaltable.games.fate.commands.points import OfferCompel
from royaltable.games.fate.commands.results import camp_of
from royaltable.games.fate.commands.struggles import EndStruggle, NextTurn, is_decided
from royaltable.games.fate.matters import Compel, Conflict, Contest, Hit, Roll
from royaltable.games.fate.state import Campaign
from royaltable.games.fate.terms import DIFFICULTIES, TROUBLE, Action, Role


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
) -> Invoke | InvokeInContest | OfferCompel | None:
    """In a roll or a contest, an aspect is invoked. Otherwise a player character's is compelled."""
    found = [(owner, aspect) for owner, aspect in state.in_play() if aspect.id == aspect_id]
    if not found or not state.night:
        return None
    owner, aspect = found[0]
    if roll := state.roll:
        # A reroll goes to the side whose chance the GM was shown.
        role = role or (shown_role(state, roll) if reroll else likely_role(state, roll, owner, aspect))
        camp, roller = camp_of(state, roll, role), roll.side(role).character
        by = None
        if camp == "players" and roller is None and not (reroll or aspect.free):
            payers = [owner] if isinstance(owner, Character) else [p for p in state.party if p.points]
            by = payers[0].id if len(payers) == 1 else None
        # The GM's click stands for the table's agreement to pass a free invoke along.
        own = state.free_invokes(aspect, state.actor(roller) if roller else None, camp)
        lent = aspect.free_for(camp) > 0 and not own
        return Invoke(roll=roll.id, aspect=aspect_id, role=role, reroll=reroll, real=real, by=by, lent=lent)
    if runner := _runner_for(state, owner, aspect):
        return InvokeInContest(character=runner, aspect=aspect_id, reroll=reroll)
    return OfferCompel(character=owner.id, aspect=aspect_id) if isinstance(owner, Character) else None


def _runner_for(state: Campaign, owner: Actor | None, aspect: Aspect) -> str | None:
    """Of those who have rolled in a contest: an aspect's owner, or else the player who is furthest behind."""
    entrants = state.struggle.entrants if isinstance(state.struggle, Contest) else []
    rolled = sorted((entrant for entrant in entrants if entrant.side), key=lambda entrant: entrant.total or 0)
    members = [member for entrant in rolled for member in entrant.members]
    if owner:
        return owner.id if owner.id in members and aspect is not owner.aspects[TROUBLE] else None
    players = [member for member in members if state.played_by(member)]
    return next((member for member in (*aspect.holders, *players) if member in players), None)


def shown_role(state: Campaign, roll: Roll) -> Role:
    """Whose odds to show: the players' side, if it has dice."""
    role = players_role(state, roll)
    return role if roll.side(role).character else "actor"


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
    """A compel that a player has only proposed waits for the GM's word."""
    compels = (compel for compel in reversed(state.compels) if not compel.proposed)
    return next(compels, None) or state.hit or state.roll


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


def cast_calls(state: Campaign, scene_id: str, typed: str) -> list[tuple[Foe, int | None]]:
    """Who a few letters may mean, and how many if that is said, as in "3 gua". Not those who are there."""
    count, _, rest = typed.strip().partition(" ")
    mooks = int(count) if rest and count.isdecimal() and len(count) < 4 else None
    if len(rest if mooks is not None else typed.strip()) < 2:
        return []
    there = {foe.id for foe in state.any_scene(scene_id).foes if not (foe.hidden or foe.is_mook)}
    return [
        (foe, mooks if foe.is_mook else None) for foe in state.cast_matching(typed) if foe.id not in there
    ]


def waiting_for_the_gm(state: Campaign) -> int:
    """How many things on the table want a word from her."""
    return sum(map(bool, (state.roll, state.hit, *state.queue, *state.compels, *state.details)))


def stepped_difficulty(state: Campaign, step: int) -> int:
    """A step from the open roll's difficulty, or else from the next one's."""
    difficulty = state.difficulty
    if state.roll and not state.roll.opposition.character:
        difficulty = state.roll.opposition.rating
    return max(DIFFICULTIES[0], min(DIFFICULTIES[-1], difficulty + step))
