"""What the table is told at each point of a game."""

from typing import NamedTuple

from royaltable.games.murder import story
from royaltable.games.murder.terms import FEWEST, MOST
from royaltable.games.murder.view import TableView
from royaltable.messages import plural, tr

HAT, CANDLE, GUN, KNIFE = "murder/hat", "murder/candle", "murder/gun", "murder/knife"
QUILL, SKULL = "crests/quill", "crests/skull"


class Prompt(NamedTuple):
    title: str
    line: str
    picture: str


def prompt(view: TableView) -> Prompt:
    by_phase = {
        "seat": _seat,
        "draw": _draw,
        "speak": _speak,
        "write": _write,
        "gun": _gun,
        "reveal": _reveal,
    }
    return by_phase.get(view.phase, _question if view.phase.startswith("ask") else _aftermath)(view)


def corrections(view: TableView) -> str:
    return tr("Corrections: {count}", count=view.corrections) if view.corrections else ""


def _seat(view: TableView) -> Prompt:
    seated = len(view.chairs)
    if seated < FEWEST:
        return Prompt(tr("Who is coming?"), tr("Seat {few} to {many} players.", few=FEWEST, many=MOST), HAT)
    title = plural("{count} suspect", "{count} suspects", seated)
    return Prompt(str(title), tr("One Knife, one Gun, and no game master."), HAT)


def _draw(view: TableView) -> Prompt:
    title = tr("Draw from the hat") if view.on_paper else tr("Pass to {name}", name=view.name(view.turn))
    return Prompt(title, tr("Keep silent until the last slip is drawn."), HAT)


def _speak(view: TableView) -> Prompt:
    line = tr("Claim what you like. Only the gun may be shown.")
    if view.restless:
        line = tr("The Murderer is restless, and must name someone this round.")
    return Prompt(tr("{name}, make your case", name=view.name(view.turn)), line, CANDLE)


def _write(view: TableView) -> Prompt:
    if view.on_paper:
        title, line = tr("Everyone writes"), tr("Bystanders write Innocent. The Murderer may write a name.")
    else:
        title, line = tr("Pass to {name}", name=view.name(view.turn)), tr("Everyone writes a secret note.")
    if view.restless:
        line = tr("The Murderer is restless, and must name someone this round.")
    return Prompt(title, line, QUILL)


def _gun(view: TableView) -> Prompt:
    if view.shot:
        return Prompt(tr("A shot!"), tr("The notes are still to be read."), GUN)
    if not view.loaded:
        return Prompt(tr("The gun is empty"), tr("Its one bullet is spent."), GUN)
    holder = view.name(view.gun_holder)
    title = tr("{name}, will you shoot?", name=holder) if holder else tr("Will the gun speak?")
    return Prompt(title, tr("The chance ends when the first note is read."), GUN)


def _reveal(view: TableView) -> Prompt:
    if view.on_paper:
        return Prompt(tr("Read every note aloud"), tr("Does one of them bear a name?"), QUILL)
    title = tr("Note {number} of {pile}", number=len(view.notes), pile=view.pile)
    if view.named:
        return Prompt(title, tr("{name} has been named.", name=view.name(view.named)), QUILL)
    return Prompt(title, tr("The notes are shuffled, and unsigned."), QUILL)


def _question(view: TableView) -> Prompt:
    if view.phase == "ask_shot":
        return Prompt(tr("Was {name} the Murderer?", name=view.name(view.shot)), tr("Own up now."), GUN)
    if view.phase == "ask_named":
        return Prompt(tr("Did {name} hold the gun?", name=view.name(view.named)), tr("If so, show it."), GUN)
    line = tr("The game is over. Turn up the slips.")
    if view.wanted_role == "gun":
        return Prompt(tr("Who had the Gun?"), line, GUN)
    return Prompt(tr("Who had the Knife?"), line, KNIFE)


def _aftermath(view: TableView) -> Prompt:
    if view.ending:
        return Prompt(str(story.verdict(view)), "", KNIFE if view.winner == "murderer" else GUN)
    left = str(plural("{count} is left.", "{count} are left.", sum(not chair.death for chair in view.chairs)))
    fallen = [c.death.cause for c in view.chairs if c.death and c.death.round == view.round]
    return Prompt(tr("Murder!") if "stabbed" in fallen else tr("No murder this round"), left, SKULL)
