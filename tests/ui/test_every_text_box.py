"""Nothing typed is lost. The boxes are found by looking, so a new one is covered as soon as it is added."""

import re
from functools import partial
from itertools import count
from pathlib import Path

import pytest
from PySide6.QtGui import QAction, QContextMenuEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QPlainTextEdit, QWidget
from shiboken6 import isValid

import royaltable
from royaltable import paths
from royaltable.core.text import PROSE_LIMIT
from royaltable.games.registry import GAMES
from royaltable.storage.settings.library import read_setting
from royaltable.ui.games.royal_heart.editor.draft import Spot
from royaltable.ui.kit.widgets.button import Button, Pressable
from royaltable.ui.kit.widgets.menus import Menu
from tests.support.app import activate, click, dialog, press, settle
from tests.support.bots import each_phase

NOT_WORDS = {"tools/dice/roll_entry.py", "tools/dice/forecast.py", "launcher/sessions_panel.py"}
NOT_WORDS |= {"frame/log_panel.py"}
"""Their boxes hold dice, a number or a search."""
SAVE_THEMSELVES = {"kit/widgets/fields.py", "kit/widgets/line_box.py", "games/royal_heart/editor/boxes.py"}

lengths = pytest.mark.parametrize("too_long", [False, True], ids=["half-typed", "too-long"])
games = pytest.mark.parametrize("game", GAMES)
_numbers = count(1000)


def boxes(root):
    found = [w for w in root.findChildren(QWidget) if isinstance(w, QLineEdit | QPlainTextEdit)]
    shown = [box for box in found if box.isVisible() and box.window() is root.window()]
    return [box for box in shown if box.isEnabled() and not box.isReadOnly()]


def held(box):
    return box.text() if isinstance(box, QLineEdit) else box.toPlainText()


def fill(root, too_long):
    """Paste something different into each box that takes words, with no Enter."""
    typed = []
    for box in boxes(root):
        gauge = getattr(box, "gauge", None)
        if not box.isVisible() or getattr(box, "passing", isinstance(box, QLineEdit)):
            continue
        text = f"Half{next(_numbers)}"
        if too_long:
            text += " word" * (((gauge and gauge.limit) or PROSE_LIMIT) // 5)
        box.setFocus()
        box.selectAll()
        QApplication.clipboard().setText(text)
        box.paste()
        assert held(box) == text
        if too_long and gauge and gauge.limit:
            assert gauge.isVisible()
            assert gauge.over
        typed.append(text)
    return typed


def lost(typed, *places):
    return [text[:8] for text in typed if not any(text in place for place in places)]


def close_and_keep(window):
    """All that is on the disk afterwards."""
    path = window.file.path
    if not window.close():
        click(dialog(window), "Keep it and close")
    settle()
    return [file.read_text("utf-8") for file in [path, *paths.sessions().glob("*.txt")] if file.exists()]


def tabs(window):
    panel = window.panel
    return [key for key, step in panel.STEPS.items() if step.tab and not panel.tab_obstacle(key)]


def open_each_phase(app, game):
    for phase, session in each_phase(game):
        window = app.play(session, phase)
        window.host.hide_secrets(False)
        settle()
        yield phase, window


def fill_and_escape(window, name, open_again, too_long):
    """Of the dialog that is open, which must save its text or have it back the next time."""
    sheet = dialog(window)
    activate(sheet)
    words = fill(sheet, too_long)
    press(sheet, "Esc")
    window.host.hide_secrets(False)
    if words:
        open_again()
        settle()
        assert lost(words, window.session.snapshot, *map(held, boxes(dialog(window)))) == [], name
        dialog(window).close()
        settle()
    return words


def popped_up(window, poke):
    """The entries that ask something, of any menu that this opens. Whatever else it does is taken back."""
    steps, tab = len(window.session.undo_steps), window.panel.tab
    poke()
    settle()
    found = []
    if popup := QApplication.activePopupWidget():
        menus = [popup, *popup.findChildren(QMenu)]
        entries = [each for menu in menus if isinstance(menu, Menu) for each in menu._actions.values()]
        found = [e for e in entries if e.text.endswith("…") and not (e.obstacle and e.obstacle())]
        popup.close()
    if sheet := dialog(window):
        sheet.reject()
    if len(window.session.undo_steps) > steps:
        window.session.undo()
    if window.panel.tab != tab:
        window.panel.open_tab(tab)
    settle()
    return found


def pop_up_entries(window, tried):
    """From a click and a right click on one of each kind of control on the page."""
    for control in window.panel.findChildren(Pressable):
        if not isValid(control) or not control.isVisible() or not control.isEnabled():
            continue
        does = getattr(control.on_click, "func", control.on_click)
        kind = (window.panel.shown_route, type(control), getattr(does, "__qualname__", ""))
        if kind not in tried and control is not window.panel.page.gold:
            tried.add(kind)
            spot = control.rect().center()
            right = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, spot, control.mapToGlobal(spot))
            yield from popped_up(window, partial(QApplication.sendEvent, control, right))
            if isValid(control):
                yield from popped_up(window, control.click)


@games
@lengths
def test_every_page_keeps_its_text_through_other_pages_and_closing(app, game, too_long):
    total = 0
    for phase, window in open_each_phase(app, game):
        typed = fill(window, too_long)
        assert not typed or window.status.saving.text() != "Saved", phase
        home = window.panel.tab
        for tab in tabs(window):
            window.panel.open_tab(tab)
            settle()
            page = window.panel.page
            if not any(held(box).startswith("Half") for box in boxes(page)):
                typed += fill(page, too_long)
        press(window, "Esc", "Esc")
        window.host.hide_secrets(False)
        window.panel.open_tab(home)
        settle()
        still = [unsaved.text for unsaved in window.typing.unsaved()]
        packed = [part.json for part in window.session.parts]
        assert lost(typed, window.session.snapshot, *packed, *still) == [], phase
        assert lost(typed, *close_and_keep(window)) == [], phase
        total += len(typed)
    assert total


@games
@lengths
def test_every_dialog_keeps_its_text_through_escape_and_closing(app, game, too_long):
    seen = set()
    for phase, window in open_each_phase(app, game):
        openers = [(action.text(), action.trigger) for action in window.findChildren(QAction)]
        openers += [(b.accessibleName(), b.click) for b in window.findChildren(Button) if b.isVisible()]
        typed = []
        for name, opener in openers:
            if name in seen or not name.endswith("…") or name.startswith(("Print", "Put the", "Open")):
                continue
            opener()
            settle()
            if popup := QApplication.activePopupWidget():
                popup.close()
            if dialog(window):
                seen.add(name)
                typed += fill_and_escape(window, name, opener, too_long)
        assert lost(typed, *close_and_keep(window)) == [], phase
    assert {"Rename…", "Correct a name…"} <= seen


@games
def test_every_dialog_behind_a_pop_up_menu_keeps_its_text(app, game):
    tried, seen = set(), set()
    for phase, window in open_each_phase(app, game):
        typed = []
        for tab in [window.panel.tab, *tabs(window)]:
            window.panel.open_tab(tab)
            settle()
            for entry in pop_up_entries(window, tried):
                if entry.text in seen or entry.text.startswith("Print"):
                    continue
                entry.run()
                settle()
                if popup := QApplication.activePopupWidget():
                    popup.close()
                if dialog(window):
                    seen.add(entry.text)
                    typed += fill_and_escape(window, entry.text, entry.run, too_long=False)
        assert lost(typed, *close_and_keep(window)) == [], phase
    assert seen or game == "murder"


@lengths
def test_the_setting_editor_keeps_every_box(app, too_long):
    window = app.windows.show_editor()
    window.import_file(Path(__file__).parents[1] / "saves" / "settings" / "format-1.toml")
    activate(window)
    typed = []
    for part in ("world", "suitors", "scenes"):
        window.draft.go(Spot(part))
        settle()
        typed += fill(window, too_long)
    path = window.draft.file.path
    assert window.close()
    assert len(typed) > 6
    assert lost(typed, read_setting(path).model_dump_json()) == []


def test_no_window_makes_a_text_box_of_its_own():
    root = Path(royaltable.__file__).parent / "ui"
    raw = re.compile(r"\b(Q(Line|PlainText|Text)Edit|LineBox)(\(|\):)")
    makers = {f.relative_to(root).as_posix() for f in root.rglob("*.py") if raw.search(f.read_text("utf-8"))}
    assert makers <= NOT_WORDS | SAVE_THEMSELVES
