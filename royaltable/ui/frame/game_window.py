"""The frame that every game is played in."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QDialog

from royaltable.core.log import HOST, TABLE
from royaltable.core.session import UndoStep
from royaltable.errors import FileError
from royaltable.games.registry import GAMES
from royaltable.messages import Mention, tr
from royaltable.ui.frame.announcer import Announcer
from royaltable.ui.frame.bars import Header, SaveAlarm, StatusLine
from royaltable.ui.frame.file_actions import FileActions
from royaltable.ui.frame.game_screens import GameScreens
from royaltable.ui.frame.host_controller import AnyHost, HostController
from royaltable.ui.frame.loose_text import ask_before_closing, keep_in_file, offer_what_was_kept
from royaltable.ui.frame.names_dialog import NamesDialog
from royaltable.ui.frame.open_game import OpenGame
from royaltable.ui.frame.panel_area import PanelArea
from royaltable.ui.frame.phones.button import PhonesButton
from royaltable.ui.frame.picture_actions import PictureActions
from royaltable.ui.frame.side_panel import SidePanel
from royaltable.ui.frame.table_control import TableControl
from royaltable.ui.kit import theme
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.help import HelpPage, show_help
from royaltable.ui.kit.widgets.button import Button, Do, icon_button
from royaltable.ui.kit.widgets.fields import commit_typing
from royaltable.ui.kit.widgets.layout import column, row, settle_layouts
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, pop_up
from royaltable.ui.kit.window import Window
from royaltable.ui.tools.dice.tray import TrayRoll


class GameWindow(Window):
    wants_launcher = Signal()
    wants_file = Signal()
    _been_active = False

    def __init__(self, game: OpenGame, screens: GameScreens) -> None:
        super().__init__(game.preferences, QSize(1280, 720))
        self.game, self.file, self.session = game, game.file, game.session
        self._title, self._screens = str(GAMES[self.session.game.id].title), screens
        # A saved game may be opening on the TV.
        self.host: AnyHost = HostController(self, game, hidden=game.file.written)
        self.files = FileActions(self, game.saver)
        self.table = TableControl(self, self.session, self._title, screens.painter)
        self.table.short_countdown = game.short_countdown.timer
        self._pictures = PictureActions(self, self.table)
        self.panel = self._screens.panel(self.host)
        self.side = SidePanel(game)
        self.status = StatusLine(game.saver, self.typing, self.notice)
        self.panel_area = PanelArea(self.panel)
        self._header = self._make_header()
        alarm = SaveAlarm(game.saver, self.files.rescue)
        middle = row((self.panel_area, 1), self.side, gap=0)
        column(alarm, self._header, (middle, 1), self.status, gap=0, on=self.body)
        self._announcer = Announcer(self.session, self.panel)
        self._add_menus()
        self._connect()
        self.refresh()

    def refresh(self) -> None:
        session, hidden = self.session, self.host.secrets_hidden
        self.panel.refresh()
        theme.set_accent(self, self.panel.accent() or self._screens.accent)
        self._header.set(self.panel.steps())
        self.side.refresh(hidden)
        self.status.rules.set(str(session.game.house_rules(session.view)))
        undo, redo = (
            self._whose(steps[-1]) if steps else "" for steps in (session.undo_steps, session.redo_steps)
        )
        self._undo.block(None if undo else tr("There is nothing to undo."))
        self._undo.set(tr("Undo"), tip=undo and tr("Undo: {move}", move=undo))
        self._redo.block(None if redo else tr("There is nothing to redo."))
        self._redo.set(tr("Redo"), tip=redo and tr("Redo: {move}", move=redo))
        self._secrets.set(
            tr("Show secrets") if hidden else tr("Hide secrets"), icon="eye" if hidden else "eye-shut"
        )
        self._secrets.select(hidden)
        self.table.on_phones = self.game.phones.on_phones
        self.table.refresh()
        settle_layouts()
        self._fit()
        self._announcer.refresh()

    def escape(self) -> None:
        for dialog in self.findChildren(QDialog):
            if isinstance(dialog, Dialog) and dialog.isModal():
                dialog.put_away()
            elif dialog.isModal():
                dialog.reject()
        self.body.setFocus()
        self.notice.hide()
        self.side.let_go()
        self.panel.escape()
        self.host.hide_secrets(True)

    def back_out(self) -> None:
        search = self.side.log.search
        if search.hasFocus() and not search.text():
            self.side.let_go()
        super().back_out()
        self._fit()

    def save_everything(self) -> bool:
        commit_typing(self)
        return self.game.saver.finish() and not self.typing.unsaved()

    def salvage(self) -> None:
        with suppress(FileError):
            if self.typing.unsaved():
                keep_in_file(self, self.file.path.stem)
        with suppress(FileError):
            if self.game.saver.unsaved:
                self.files.save_as_new()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Not a shortcut, so that a button with the focus keeps its own Space.
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self.panel.space()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            # Later, once the window that was in front has saved its work.
            QTimer.singleShot(0, self.panel, self.panel.came_forward)
            # No sooner: until the window has its place, a dialog may open on the TV.
            if not self._been_active:
                self._been_active = True
                QTimer.singleShot(0, self, partial(offer_what_was_kept, self, self.file.path))
        elif event.type() == QEvent.Type.StyleChange and self.isVisible():
            # The text size may have changed, which the rest of the window has yet to hear.
            QTimer.singleShot(0, self, self.refresh)
            self.panel_area.refit_soon()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def closeEvent(self, event: QCloseEvent) -> None:
        commit_typing(self)
        if self.typing.at_risk:
            event.ignore()
            ask_before_closing(self, self.file.path.stem)
            return
        if not self.game.close():
            event.ignore()
            self.files.rescue(then=self.close)
            return
        self.table.close()
        super().closeEvent(event)

    def _make_header(self) -> Header:
        self._undo = Button(tr("Undo"), self._act(self.session.undo), icon="undo")
        self._redo = icon_button(tr("Redo"), "redo", self._act(self.session.redo), "plain", small=False)
        self._secrets = Button("", self._flip_secrets, tip=tr("H hides or shows secrets. Esc hides them."))
        self._table = Button(
            tr("Table screen"), self.table.flip, icon="screen", tip=tr("For the players (T)")
        )
        self._phones = PhonesButton(self.game.phones, self.table)
        rules = icon_button(tr("Rules (F1)"), "help", self._help, small=False)
        fold = icon_button(tr("Side panel (L)"), "panel", self._flip_side, small=False)
        buttons = (
            self._undo,
            self._redo,
            self._secrets,
            self._pictures.button,
            self._table,
            self._phones,
            rules,
            fold,
        )
        worded = (self._undo, self._phones, self._table, self._pictures.button, self._secrets)
        header = Header(self.session.game.id, self._title, buttons, worded)
        self._secrets.setVisible(self.session.game.host_sees_secrets)
        return header

    def _add_menus(self) -> None:
        host, table = self.host, self.table
        opening: list[Item] = [
            Action(tr("All games and sessions"), self.wants_launcher.emit, "Ctrl+N"),
            Action(tr("Open a file…"), self.wants_file.emit, "Ctrl+O"),
            SEPARATOR,
        ]
        self.add_menu(tr("&File"), opening + self.files.menu() + self.closing_items())
        editing: list[Item] = [
            Action(tr("Undo"), self.session.undo, "Ctrl+Z", lambda: self._undo.obstacle),
            Action(tr("Redo"), self.session.redo, "Ctrl+Shift+Z or Ctrl+Y", lambda: self._redo.obstacle),
            SEPARATOR,
            Action(tr("Correct a name…"), self._correct_names, "F2", self._nobody_seated),
            SEPARATOR,
            Action(tr("Search the log"), self._search_log, "Ctrl+F"),
            Action(tr("Copy the log"), self.side.log.copy_all),
        ]
        self.add_menu(tr("&Edit"), editing)
        next_step = Action(tr("Take the gold step"), self.panel.take_gold_step, "Ctrl+Return or Ctrl+Enter")
        self.add_menu(
            tr("&Game"), [next_step, SEPARATOR, *self.panel.menu(), SEPARATOR, *self.panel.common_menu()]
        )
        dice = Action(tr("Type a roll"), self._type_roll, "D")
        timing = [*self.side.timer.menu(), SEPARATOR, *self.side.short_countdown.menu()]
        self.add_menu(tr("&Tools"), [*timing, SEPARATOR, dice, *self.side.tray.menu()])
        viewing: list[Item] = [
            Action(tr("Hide secrets"), self._flip_secrets, "H", checked=lambda: host.secrets_hidden),
            Action(tr("Leave the box, or go to a safe screen"), self.back_out, "Esc"),
            SEPARATOR,
            Action(tr("Table screen"), table.flip, "T", checked=lambda: table.screen is not None),
            Action(tr("Put the table screen on…"), self._choose_display, "Shift+T"),
            Action(tr("Black out the table screen"), table.flip_blackout, "B", self._no_table_screen),
            Action(tr("Turn the table screen’s page"), table.turn_page, ".", self._no_table_screen),
            Action(tr("Phones…"), self._phones.open),
            *self._pictures.menu(),
            SEPARATOR,
            Action(tr("Side panel"), self._flip_side, "L", checked=self.side.isVisible),
        ]
        self.add_menu(tr("&View"), viewing + self.look_items())
        pages = enumerate(self._help_pages())
        reading = [Action(name, partial(self._help, name), "" if place else "F1") for place, name in pages]
        self.add_menu(tr("&Help"), [*reading, SEPARATOR, self.about_item()])

    def _connect(self) -> None:
        self.game.moved.connect(self._moved)
        self.typing.finished.connect(self._typing_finished)
        self.host.changed.connect(self.refresh)
        self.host.notified.connect(self.notice.notify)
        for timer in (self.game.timer, self.game.short_countdown):
            timer.ticked.connect(self.table.tick)
            timer.ticked.connect(self._show_clocks)
        self.panel_area.refitted.connect(self._fit)
        self.side.tray.rolled.connect(self._rolled)
        self.table.escaped.connect(self.escape)
        self.table.changed.connect(self._table_changed)
        self.game.saver.changed.connect(self._retitle)
        self._retitle()
        self.table.displays.changed.connect(self.escape)

    def _act(self, run: Do) -> Do:
        return partial(self.perform, Action("", run))

    def _moved(self) -> None:
        self.notice.hide()
        self.refresh()

    def _typing_finished(self) -> None:
        self.session.end_run()

    def _whose(self, step: UndoStep) -> str:
        if step.by == HOST:
            return str(step.label)
        return tr(
            "{move}, by {player}",
            move=step.label,
            player=Mention(step.by, self.session.log.names.get(step.by, "")),
        )

    def _retitle(self) -> None:
        title = f"{self.file.path.stem} – Royal Table"
        self.setWindowTitle(tr("NOT SAVED: {title}", title=title) if self.game.saver.failure else title)

    def _rolled(self, roll: TrayRoll) -> None:
        self.session.note(roll.line, HOST if roll.secret else TABLE)
        if not roll.secret:
            self.table.show_dice(roll.faces)

    def _table_changed(self) -> None:
        self._table.select(self.table.screen is not None)

    def _flip_secrets(self) -> None:
        if self.host.secrets_hidden:
            self.host.hide_secrets(False)
        else:
            self.escape()

    def _fit(self) -> None:
        self.side.fit_into(self.width() - self.panel_area.width_needed)
        self._show_clocks()
        self.panel_area.keep_gold_in_sight()

    def _show_clocks(self) -> None:
        timers = (self.session.timer, self.game.short_countdown.timer) if self.side.isHidden() else ()
        self.status.show_clocks([timer.reading for timer in timers if timer.in_use])

    def _flip_side(self) -> None:
        self.side.flip()
        self._fit()

    def _search_log(self) -> None:
        self.side.call_back()
        self.side.log.begin_search()

    def _type_roll(self) -> None:
        self.side.call_back()
        self.side.tray.entry.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def _choose_display(self) -> None:
        pop_up(self._table, self.table.display_items())

    def _no_table_screen(self) -> str | None:
        return None if self.table.screens else tr("The table screen is not open. T opens it.")

    def _nobody_seated(self) -> str | None:
        return None if self.session.state.players else tr("Nobody is at the table yet.")

    def _correct_names(self) -> None:
        NamesDialog(self, self.host, self.session.state.players).present()

    def _help_pages(self) -> dict[str, HelpPage]:
        return {**self.panel.help_pages(), tr("Keys"): "keys"}

    def _help(self, name: str = "") -> None:
        pages = self._help_pages()
        show_help(self, self._title, pages, name or next(iter(pages)))
