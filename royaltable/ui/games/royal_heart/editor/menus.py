"""The editor's menus."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from royaltable.messages import tr
from royaltable.ui.games.royal_heart.editor import entries
from royaltable.ui.games.royal_heart.editor.setting_editor import SettingEditor
from royaltable.ui.kit.help import show_help
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action

if TYPE_CHECKING:
    from royaltable.ui.games.royal_heart.editor.editor_window import EditorWindow

_Obstacle = Callable[[SettingEditor], str | None]


def add_menus(editor: "EditorWindow") -> None:
    def in_editor(
        text: str, run: Callable[[SettingEditor], object], keys: str = "", needs: _Obstacle = _open
    ) -> Action:
        return Action(
            text,
            lambda: editor.editor and run(editor.editor),
            keys,
            lambda: needs(editor.editor) if editor.editor else tr("Open a setting first."),
        )

    file = [
        Action(tr("New setting…"), editor.new, "Ctrl+N"),
        Action(tr("Import…"), editor.ask_for_file, "Ctrl+O"),
        Action(tr("Show the folder"), editor.show_folder),
        SEPARATOR,
        in_editor(tr("Save now"), lambda editor: editor.draft.save(), "Ctrl+S"),
        in_editor(tr("Make a copy…"), lambda _: editor.copy()),
        in_editor(tr("Export…"), lambda _: editor.export(), "Ctrl+Shift+S"),
        in_editor(tr("Print cards…"), lambda _: editor.print_cards(), "Ctrl+P"),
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
        Action(
            tr("Next step"),
            lambda: (editor.editor or editor.setting_list).gold.click(),
            "Ctrl+Return or Ctrl+Enter",
        ),
        in_editor(tr("All settings"), lambda _: editor.show_list()),
        in_editor(tr("Next page"), lambda editor: editor.turn(1), "Ctrl+PgDown"),
        in_editor(tr("Previous page"), lambda editor: editor.turn(-1), "Ctrl+PgUp"),
        SEPARATOR,
    ]
    guide = tr("Writing a setting")
    help_ = Action(guide, partial(show_help, editor, guide, {tr("Guide"): "settings"}, tr("Guide")), "F1")
    editor.add_menu(tr("&File"), [*file, *editor.closing_items()])
    editor.add_menu(tr("&Edit"), edit)
    editor.add_menu(tr("&View"), [*view, *editor.look_items()])
    editor.add_menu(tr("&Help"), [help_, editor.about_item()])


def _open(editor: SettingEditor) -> None:
    """Any setting will do."""


def _own(editor: SettingEditor) -> str | None:
    return editor.draft.obstacle


def _entry(editor: SettingEditor) -> str | None:
    return _own(editor) or (
        tr("Turn to a Suitor or a Scene first.") if editor.draft.spot.part == "world" else None
    )
