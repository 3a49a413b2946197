"""A whole Scene, for her to read before anyone else hears of it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.command import AnyCommand
from royaltable.games.royal_heart import prompts
from royaltable.games.royal_heart.setting import (
    Scene,
)
from royaltable.messages import listed, tr
from royaltable.ui.games.royal_heart.widgets.parts import NAME, CourtHost, event_story
from royaltable.ui.games.royal_heart.widgets.played_scenes import veterans
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.paint.type import LEAD, SMALL, STRONG
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.widgets.card import Secret
from royaltable.ui.kit.widgets.label import Label, caption, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, column, row, scrolling
from royaltable.ui.kit.widgets.layout import Item as Piece


def cautions(host: CourtHost, scene: Scene) -> list[str]:
    """What she would want to know before she picks it."""
    found = [tr("This Scene touches on bereavement. Ask the table first.")] if scene.bereavement else []
    if names := veterans(host, scene):
        found.append(tr("Played before by {names}.", names=listed(names)))
    return found


def read_scene(
    parent: QWidget, host: CourtHost, scene: Scene, verb: str, move: AnyCommand, then: Do | None = None
) -> None:
    pieces: list[Piece] = [paragraph(words, STRONG, "gold_text") for words in cautions(host, scene)]
    pieces.append(paragraph(scene.description, LEAD, "text"))
    for title, words in (
        (tr("Ends when"), scene.ends),
        (tr("The table's rule"), scene.rule),
        (tr("Your special rule"), scene.special),
    ):
        pieces += [caption(title, "accent_text"), paragraph(words, tone="text")] if words else []
    for event in scene.events:
        pieces += [
            row((Label(event.label, NAME), 1), Label(str(prompts.worth(event)), SMALL, "gold_text", "right")),
            paragraph(event_story(event)),
        ]
    sheet = Secret((scrolling(column(*pieces, STRETCH, gap=5, margin=(0, 0, 6, 0))), 1))
    sheet.cover(False)
    bound(sheet, QWidget.setMinimumHeight, 280)
    dialog = Dialog(parent, scene.name, (sheet, 1), width=720)

    def go() -> None:
        host.do_or_raise(move)
        if then:
            then()

    dialog.add_button(tr("Not now"), dialog.reject, "quiet")
    host.bind(dialog.add_button(verb, go, "gold"), move, partial(dialog.attempt, go))
    dialog.present()
