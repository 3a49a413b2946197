"""What the table is told at each point of a game."""

from typing import NamedTuple

from royaltable.core.text import same_name, score_text
from royaltable.games.murder import story
from royaltable.games.murder.terms import FEWEST, MOST, Role
from royaltable.games.murder.view import Chair, TableView
from royaltable.messages import Message, joined, listed, msg, plural

HAT, CANDLE, GUN, KNIFE = "murder/hat", "murder/candle", "murder/gun", "murder/knife"
QUILL, SKULL = "crests/quill", "crests/skull"
RESTLESS = msg("The Murderer is restless, and must name someone this round.")
HOW_TO_WRITE = msg(
    "Murderer: pick your victim.\nEveryone else: pick whom you suspect. Your note will say Innocent."
)
KEEPS_PLACE = msg("Whoever leaves keeps their place in the standings.")


class Prompt(NamedTuple):
    title: Message
    line: Message | str
    picture: str


def prompt(view: TableView) -> Prompt:
    if view.at_once:
        return _at_once(view)
    if view.phase in ("draw", "write"):
        return passing(view, view.turn)
    by_phase = {"seat": _seat, "speak": _speak, "gun": _gun, "reveal": _reveal}
    return by_phase.get(view.phase, _question if view.phase.startswith("ask") else _aftermath)(view)


def passing(view: TableView, player: str | None) -> Prompt:
    """For the draw or the notes, with the laptop on its way to that player. On paper there is none."""
    words = _draw(view) if view.phase == "draw" else _write(view)
    return words._replace(title=msg("Pass to {name}", name=view.name(player))) if player else words


def waiting_for(view: TableView) -> Message | str:
    names = [view.name(player) for player in view.awaited]
    return msg("Waiting for {names}.", names=listed(names)) if names else ""


def tally(view: TableView) -> Message:
    everyone = len(view.living)
    return msg("{done} of {everyone}", done=everyone - len(view.waiting), everyone=everyone)


def latecomers(view: TableView) -> Message | str:
    names = [view.name(player) for player in view.latecomers]
    return msg("In the next deal: {names}", names=listed(names)) if names else ""


def status(view: TableView, chair: Chair) -> Message:
    if death := chair.death:
        stabbed = death.cause in ("stabbed", "last_two")
        return msg("Stabbed, round {n}", n=death.round) if stabbed else msg("Shot, round {n}", n=death.round)
    if chair.left:
        return msg("Had to go")
    if view.phase == "seat":
        return msg("Seat {n}", n=view.chairs.index(chair) + 1)
    if view.awaited:
        now, done = {
            "draw": (msg("Drawing"), msg("Has drawn")),
            "speak": (msg("Speaking"), msg("Has spoken")),
        }.get(view.phase, (msg("Writing"), msg("Has written")))
        if chair.id not in view.waiting:
            return done
        if view.at_once:
            return now
        return (now, msg("Next"), msg("Waiting"))[min(view.waiting.index(chair.id), 2)]
    if chair.role:
        return msg("The Murderer") if chair.role == "knife" else msg("Has the gun")
    return msg("Bystander") if view.ending and not view.wanted_role else msg("Suspect")


def marks(chair: Chair) -> list[Message]:
    looks = [msg("second looks: {count}", count=chair.second_looks)] if chair.second_looks else []
    return [*looks, msg("fouls: {count}", count=chair.fouls)] if chair.fouls else looks


def role_name(role: Role) -> Message:
    return {"knife": msg("Knife"), "gun": msg("Gun"), "bystander": msg("Bystander")}[role]


def role_advice(role: Role) -> Message:
    """All of a length, so that no slip takes longer to read than another."""
    return {
        "knife": msg("You are the Murderer. Name your victims, and beware of the hidden gun."),
        "gun": msg("You are innocent, and armed. Find the Murderer, then take your shot."),
        "bystander": msg("You are innocent, and unarmed. Find the Murderer, and talk for your life."),
    }[role]


def on_a_note(view: TableView, pick: str | None) -> Message | str:
    return note_name(view.name(pick)) if pick else msg("Innocent")


def note_name(name: str) -> Message | str:
    return msg("{name} (the player)", name=name) if same_name(name, str(msg("Innocent"))) else name


def calling_off(view: TableView) -> Message:
    if view.first_draw:
        return msg("During the draw that is a misdeal: it counts for nothing, and no role is revealed.")
    if not view.setup.scoring:
        return msg("Nobody wins, and every role is revealed.")
    return msg(
        "Nobody wins, and every role is revealed. "
        "The Murderer is scored on the dead and the living as they stand: {points}.",
        points=score_text(view.points),
    )


def misdeal() -> Message:
    return msg("If someone saw the wrong slip, deal again. This deal then counts for nothing.")


def going(view: TableView) -> Message:
    if view.on_paper:
        return msg(
            "A living player turns up their slip. The Knife ends the game, which counts for nothing. "
            "The Gun means a new deal."
        )
    return msg(
        "A living player’s slip is turned up for all to see. "
        "The Knife ends the game, which counts for nothing. The Gun goes to a Bystander in secret."
    )


def corrections(view: TableView) -> Message | str:
    return msg("Corrections: {count}", count=view.corrections) if view.corrections else ""


def _seat(view: TableView) -> Prompt:
    seated = len(view.chairs)
    if seated < FEWEST:
        return Prompt(msg("Who is coming?"), msg("Seat {few} to {many} players.", few=FEWEST, many=MOST), HAT)
    title = plural("{count} suspect", "{count} suspects", seated)
    return Prompt(title, _mishap(view) or msg("One Knife, one Gun, and no game master."), HAT)


def _mishap(view: TableView) -> Message | str:
    return {
        "misdeal": msg("The last deal was a misdeal, and counts for nothing."),
        "knife_left": msg("The Murderer had to go, so that game counts for nothing."),
        "gun_left": msg("The gun holder had to go, so that game counts for nothing."),
        "too_few": msg("Too few were left, so that deal counts for nothing."),
        "copy": msg("This copy comes without the unfinished deal."),
    }.get(view.mishap or "", "")


def _at_once(view: TableView) -> Prompt:
    words = passing(view, None)
    if view.phase == "write" and view.awaited:
        words = words._replace(line=waiting_for(view))
    return words._replace(title=msg("{step}: {tally}", step=words.title, tally=tally(view)))


def _draw(view: TableView) -> Prompt:
    if not view.first_draw:
        return Prompt(
            msg("Everyone looks again"), msg("The gun was dropped, and a Bystander has it now."), HAT
        )
    line = joined(filter(None, (_mishap(view), msg("Keep silent until the last slip is drawn."))), " ")
    return Prompt(msg("Draw from the hat"), line, HAT)


def _speak(view: TableView) -> Prompt:
    line = msg("Claim what you like. Only the gun may be shown.")
    if view.restless:
        line = RESTLESS
    return Prompt(msg("{name}, make your case", name=view.name(view.turn)), line, CANDLE)


def _write(view: TableView) -> Prompt:
    if view.on_paper:
        line = msg("Bystanders tick Innocent. The Murderer may tick a name.")
    else:
        line = msg("Only the Murderer’s note can kill.")
    if view.restless:
        line = RESTLESS
    return Prompt(msg("Everyone writes"), line, QUILL)


def _gun(view: TableView) -> Prompt:
    if view.shot:
        return Prompt(msg("A shot!"), msg("The notes are still to be read."), GUN)
    if not view.loaded:
        return Prompt(msg("The gun is empty"), msg("Its one bullet is spent."), GUN)
    holder = view.name(view.gun_holder)
    title = msg("{name}, will you shoot?", name=holder) if holder else msg("Will the gun speak?")
    return Prompt(title, msg("The chance ends when the first note is read."), GUN)


def _reveal(view: TableView) -> Prompt:
    if view.on_paper:
        return Prompt(msg("Read every note aloud"), msg("Does one of them bear a name?"), QUILL)
    title = msg("Note {number} of {pile}", number=len(view.notes), pile=view.pile)
    if view.named:
        return Prompt(title, msg("{name} has been named.", name=view.name(view.named)), QUILL)
    return Prompt(title, msg("The notes are shuffled, and unsigned."), QUILL)


def _question(view: TableView) -> Prompt:
    if view.phase == "ask_shot":
        return Prompt(msg("Was {name} the Murderer?", name=view.name(view.shot)), msg("Own up now."), GUN)
    if view.phase == "ask_named":
        return Prompt(
            msg("Did {name} hold the gun?", name=view.name(view.named)), msg("If so, show it."), GUN
        )
    line = msg("The game is over. Turn up the slips.")
    if view.wanted_role == "gun":
        return Prompt(msg("Who had the Gun?"), line, GUN)
    return Prompt(msg("Who had the Knife?"), line, KNIFE)


def _aftermath(view: TableView) -> Prompt:
    if view.ending:
        return Prompt(story.verdict(view), "", KNIFE if view.winner == "murderer" else GUN)
    left = plural("{count} is left.", "{count} are left.", len(view.living))
    fallen = [c.death.cause for c in view.chairs if c.death and c.death.round == view.round]
    return Prompt(msg("Murder!") if "stabbed" in fallen else msg("No murder this round"), left, SKULL)
