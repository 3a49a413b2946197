"""The editor's menus."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from royaltable.messages import tr
from royaltable.ui.games.royal_heart.editor import entries
from royaltable.ui.games.royal_heart.editor.setting_editor import SettingEditor
from royaltable.ui.kit.help import show_help
from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action
from royaltable.ui.kit.window import Window

_Obstacle = Callable[[SettingEditor], str | None]


class WindowActions(NamedTuple):
    """What the menus ask of the window, as against the setting that is open in it."""

    new: Do
    bring_in: Do
    show_folder: Do
    copy: Do
    export: Do
    print_cards: Do
    play: Do
    show_list: Do
    next_step: Do


def add_menus(window: Window, actions: WindowActions, current: Callable[[], SettingEditor | None]) -> None:
    def in_editor(
        text: str, run: Callable[[SettingEditor], object], keys: str = "", needs: _Obstacle = _open
    ) -> Action:
        return Action(
            text,
            lambda: (editor := current()) and run(editor),
            keys,
            lambda: needs(editor) if (editor := current()) else tr("Open a setting first."),
        )

    file = [
        Action(tr("New setting…"), actions.new, "Ctrl+N"),
        Action(tr("Import…"), actions.bring_in, "Ctrl+O"),
        Action(tr("Show the folder"), actions.show_folder),
        SEPARATOR,
        in_editor(tr("Save now"), lambda editor: editor.draft.save(), "Ctrl+S"),
        in_editor(tr("Make a copy…"), lambda _: actions.copy()),
        in_editor(tr("Export…"), lambda _: actions.export(), "Ctrl+Shift+S"),
        in_editor(tr("Print cards…"), lambda _: actions.print_cards(), "Ctrl+P"),
        in_editor(tr("Play this"), lambda _: actions.play()),
    ]
    edit = [
        in_editor(tr("Undo"), lambda editor: editor.draft.undo(), "Ctrl+Z"),
        in_editor(tr("Redo"), lambda editor: editor.draft.redo(), "Ctrl+Shift+Z or Ctrl+Y"),
        SEPARATOR,
        in_editor(tr("Add a Suitor"), lambda editor: editor.add("suitors"), "Ctrl+1", _own),
        in_editor(tr("Add a Scene"), lambda editor: editor.add("scenes"), "Ctrl+2", _own),
        in_editor(tr("Borrow Suitors…"), lambda editor: editor.borrow("suitors"), "", _own),
        in_editor(tr("Borrow Scenes…"), lambda editor: editor.borrow("scenes"), "", _own),
        SEPARATOR,
        in_editor(tr("Move up"), lambda editor: entries.move(editor.draft, -1), "", _entry),
        in_editor(tr("Move down"), lambda editor: entries.move(editor.draft, 1), "", _entry),
        in_editor(tr("Duplicate"), lambda editor: entries.duplicate(editor.draft), "", _entry),
        in_editor(tr("Delete"), lambda editor: entries.delete(editor.draft), "", _entry),
    ]
    view = [
        Action(tr("Next step"), actions.next_step, "Ctrl+Return or Ctrl+Enter"),
        in_editor(tr("All settings"), lambda _: actions.show_list()),
        in_editor(tr("Next page"), lambda editor: editor.turn(1), "Ctrl+PgDown"),
        in_editor(tr("Previous page"), lambda editor: editor.turn(-1), "Ctrl+PgUp"),
        SEPARATOR,
    ]
    guide = tr("Writing a setting")
    help_ = Action(guide, partial(show_help, window, guide, {tr("Guide"): "settings"}, tr("Guide")), "F1")
    window.add_menu(tr("&File"), [*file, *window.closing_items()])
    window.add_menu(tr("&Edit"), edit)
    window.add_menu(tr("&View"), [*view, *window.look_items()])
    window.add_menu(tr("&Help"), [help_, window.about_item()])


def _open(editor: SettingEditor) -> None:
    """Any setting will do."""


def _own(editor: SettingEditor) -> str | None:
    return editor.draft.obstacle


def _entry(editor: SettingEditor) -> str | None:
    return _own(editor) or (
        tr("Turn to a Suitor or a Scene first.") if editor.draft.spot.part == "world" else None
    )
