"""The editor's menus."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from royaltable.ui.games.royal_heart.editor import entries
from royaltable.ui.games.royal_heart.editor.setting_editor import Bench
from royaltable.ui.kit.help import show_help
from royaltable.ui.kit.menus import SEPARATOR, Action
from royaltable.ui.kit.words import tr

if TYPE_CHECKING:
    from royaltable.ui.games.royal_heart.editor.editor_window import SettingEditor

_Obstacle = Callable[[Bench], str | None]


def add_menus(editor: "SettingEditor") -> None:
    def at_bench(
        text: str, run: Callable[[Bench], object], keys: str = "", needs: _Obstacle = _open
    ) -> Action:
        return Action(
            text,
            lambda: editor.bench and run(editor.bench),
            keys,
            lambda: needs(editor.bench) if editor.bench else tr("Open a setting first."),
        )

    file = [
        Action(tr("New setting…"), editor.new, "Ctrl+N"),
        Action(tr("Import…"), editor.ask_for_file, "Ctrl+O"),
        Action(tr("Show the folder"), editor.show_folder),
        SEPARATOR,
        at_bench(tr("Save now"), lambda bench: bench.draft.save(), "Ctrl+S"),
        at_bench(tr("Make a copy…"), lambda _: editor.copy()),
        at_bench(tr("Export…"), lambda _: editor.export(), "Ctrl+Shift+S"),
        at_bench(tr("Print cards…"), lambda _: editor.print_cards(), "Ctrl+P"),
    ]
    edit = [
        at_bench(tr("Undo"), lambda bench: bench.draft.undo(), "Ctrl+Z"),
        at_bench(tr("Redo"), lambda bench: bench.draft.redo(), "Ctrl+Shift+Z or Ctrl+Y"),
        SEPARATOR,
        at_bench(tr("Add a Suitor"), lambda bench: bench.add("suitors"), "Ctrl+1", _own),
        at_bench(tr("Add a Scene"), lambda bench: bench.add("scenes"), "Ctrl+2", _own),
        at_bench(tr("Borrow Suitors…"), lambda bench: bench.borrow("suitors"), "", _own),
        at_bench(tr("Borrow Scenes…"), lambda bench: bench.borrow("scenes"), "", _own),
        SEPARATOR,
        at_bench(tr("Move up"), lambda bench: entries.move(bench.draft, -1), "", _entry),
        at_bench(tr("Move down"), lambda bench: entries.move(bench.draft, 1), "", _entry),
        at_bench(tr("Duplicate"), lambda bench: entries.duplicate(bench.draft), "", _entry),
        at_bench(tr("Delete"), lambda bench: entries.delete(bench.draft), "", _entry),
    ]
    view = [
        Action(
            tr("Next step"), lambda: (editor.bench or editor.shelf).gold.click(), "Ctrl+Return or Ctrl+Enter"
        ),
        at_bench(tr("All settings"), lambda _: editor.show_shelf()),
        at_bench(tr("Next page"), lambda bench: bench.turn(1), "Ctrl+PgDown"),
        at_bench(tr("Previous page"), lambda bench: bench.turn(-1), "Ctrl+PgUp"),
        SEPARATOR,
    ]
    guide = tr("Writing a setting")
    help_ = Action(guide, partial(show_help, editor, guide, {tr("Guide"): "settings"}, tr("Guide")), "F1")
    editor.add_menu(tr("&File"), [*file, *editor.closing_items()])
    editor.add_menu(tr("&Edit"), edit)
    editor.add_menu(tr("&View"), [*view, *editor.look_items()])
    editor.add_menu(tr("&Help"), [help_, editor.about_item()])


def _open(bench: Bench) -> None:
    """Any setting will do."""


def _own(bench: Bench) -> str | None:
    return bench.draft.obstacle


def _entry(bench: Bench) -> str | None:
    return _own(bench) or (
        tr("Turn to a Suitor or a Scene first.") if bench.draft.spot.part == "world" else None
    )
