"""The menus that move the story on: struggles, scenes, nights, and what the table screen explains."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.text import signed
from royaltable.games.fate.commands.contests import CorrectEntrant
from royaltable.games.fate.commands.milestones import ReachMilestone
from royaltable.games.fate.commands.points import VetoDetail
from royaltable.games.fate.commands.scenes import CutTo, EndScene, NewNight
from royaltable.games.fate.commands.struggles import (
    AddTask,
    EndStruggle,
    GiveTurn,
    MarkTask,
    NextTurn,
    Reorder,
    StartConflict,
)
from royaltable.games.fate.matters import Challenge, Conflict, Contest, Entrant
from royaltable.games.fate.state import Campaign, Move
from royaltable.games.fate.terms import TASK_OUTCOMES
from royaltable.messages import tr
from royaltable.ui.games.fate import loaders
from royaltable.ui.games.fate.drawing import scene_name
from royaltable.ui.games.fate.roll_draft import FateHost, RollDraft, sight_of
from royaltable.ui.games.fate.table.menu import card_menu
from royaltable.ui.kit.dialogs import ask_text
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu, pop_up


def story_menu(draft: RollDraft, parent: QWidget) -> list[Item]:
    host, busy = draft.host, partial(draft.unmet, Campaign.require_no_struggle)

    def veto() -> Move:
        return VetoDetail(detail=host.state.detail.id if host.state.detail else "")

    return [
        host.action(tr("Start a physical conflict"), StartConflict, "K"),
        host.action(tr("Start a mental conflict"), partial(StartConflict, mental=True), "Shift+K"),
        Action(tr("Start a contest…"), partial(loaders.contest, parent, host), "", busy),
        Action(tr("Start a challenge…"), partial(_ask_first_task, host, parent), "", busy),
        host.action(tr("Next turn (Space)"), NextTurn),
        host.action(tr("End the conflict, contest or challenge"), EndStruggle, "Shift+E"),
        SEPARATOR,
        Action(tr("Declare a story detail…"), partial(loaders.detail, parent, host), "S", draft.not_playing),
        host.action(tr("Veto the last detail"), veto, "Shift+S"),
        SEPARATOR,
        *card_menu(host),
        SEPARATOR,
        Action(tr("Cut to another scene…"), partial(_offer_cuts, host, parent), "U", partial(_no_cut, draft)),
        host.action(tr("End scene…"), EndScene, "Ctrl+Shift+E", partial(loaders.ending, parent, host)),
        host.action(
            tr("New night…"), NewNight, "Ctrl+Shift+N", partial(loaders.ending, parent, host, night=True)
        ),
        host.action(
            tr("Reach a milestone…"),
            partial(ReachMilestone, size="minor"),
            "Ctrl+Shift+M",
            partial(loaders.milestone, parent, host),
        ),
    ]


def _no_cut(draft: RollDraft) -> str | None:
    if draft.host.secrets_hidden:
        return tr("Show secrets first to go on to a scene that you have prepared.")
    return draft.not_playing() or (None if draft.host.state.coming else tr("Prepare another scene first."))


def _offer_cuts(host: FateHost, parent: QWidget) -> None:
    coming = sorted(sight_of(host).coming, key=lambda scene: not host.state.is_paused(scene.id))
    menu = pop_up(parent, [host.action(scene_name(scene), CutTo(scene=scene.id)) for scene in coming])
    menu.move(parent.mapToGlobal(parent.rect().center()) - menu.rect().center())


def _ask_first_task(host: FateHost, parent: QWidget) -> None:
    def start(text: str) -> None:
        host.do_or_raise(AddTask(text=text))

    prompt = tr("Each task is one roll to overcome. What is the first? Add the others at the table.")
    ask_text(parent, tr("Start a challenge"), prompt, tr("Start"), start)


def mark_menu(host: FateHost, place: int) -> list[Item]:
    """For a place in the turn order, an entrant or a task."""
    match host.state.struggle:
        case Conflict(order=order):
            return [
                host.action(tr("Give them the turn"), GiveTurn(character=order[place])),
                host.action(tr("Earlier in the order"), Reorder(character=order[place], place=place - 1)),
                host.action(tr("Later in the order"), Reorder(character=order[place], place=place + 1)),
                host.action(tr("First in the order"), Reorder(character=order[place], place=0)),
            ]
        case Contest(entrants=entrants):
            return _entrant_menu(host, entrants[place])
        case Challenge(tasks=tasks):
            mark = partial(MarkTask, task=tasks[place].id)
            marks = [
                host.action(str(words), mark(outcome=outcome)) for outcome, words in TASK_OUTCOMES.items()
            ]
            return [*marks, host.action(tr("Still to roll"), mark(outcome=None))]
    return []


def _entrant_menu(host: FateHost, entrant: Entrant) -> list[Item]:
    def correct(text: str, total: int | None = entrant.total, victories: int = entrant.victories) -> Action:
        return host.action(
            text, CorrectEntrant(character=entrant.character, total=total, victories=victories)
        )

    return [
        Submenu(tr("Set the total"), [correct(signed(total), total) for total in range(-4, 11)]),
        correct(tr("Still to roll"), None),
        correct(tr("Add a victory"), victories=entrant.victories + 1),
        correct(tr("Take a victory"), victories=entrant.victories - 1),
    ]
