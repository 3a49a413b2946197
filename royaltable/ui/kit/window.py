"""What every main window shares: notices, menus, keyboard order and a size that fits the screen."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QKeyCombination, QSize, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from royaltable import paths
from royaltable.errors import PlainError
from royaltable.messages import tr
from royaltable.storage.preferences import TEXT_SIZES, THEMES, Preferences
from royaltable.ui.kit import theme
from royaltable.ui.kit.displays import opening_display
from royaltable.ui.kit.help import show_about
from royaltable.ui.kit.widgets.fields import commit_typing
from royaltable.ui.kit.widgets.focus import Backdrop, tab
from royaltable.ui.kit.widgets.held_keys import HeldKeys
from royaltable.ui.kit.widgets.latin_keys import latin_key
from royaltable.ui.kit.widgets.layout import column, group
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Menu, Submenu
from royaltable.ui.kit.widgets.notice import Notice
from royaltable.ui.kit.widgets.option_key import leave_option_to_text_boxes
from royaltable.ui.kit.widgets.typed import Typing

# Room for a title bar and borders, whose true size is unknown until the window has been shown.
FRAME = QSize(16, 48)


class Window(QMainWindow):
    closed = Signal(object)

    def __init__(self, preferences: Preferences, size: QSize) -> None:
        super().__init__()
        self.preferences = preferences
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.typing = Typing(self)
        self.body = Backdrop()
        # Clicking anywhere then takes the focus out of a text box, and single keys work again.
        self.body.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.notice = Notice()
        self.setCentralWidget(group(column((self.body, 1), self.notice, gap=0)))
        self.body.setFocus()
        theme.dress(self.menuBar())
        leave_option_to_text_boxes(self)
        self.resize(size.boundedTo(opening_display().availableSize() - FRAME))

    def add_menu(self, title: str, items: Iterable[Item]) -> Menu:
        menu = Menu(self, title, items, self.perform)
        self.menuBar().addMenu(menu)
        return menu

    def perform(self, action: Action) -> None:
        commit_typing(self)
        if action.obstacle and (obstacle := action.obstacle()):
            self.notice.notify(obstacle)
            return
        try:
            action.run()
        except PlainError as error:
            self.notice.notify(str(error))

    def closing_items(self) -> list[Item]:
        return [
            SEPARATOR,
            Action(tr("Close window"), self.close, "Ctrl+W"),
            Action(tr("Quit"), QApplication.closeAllWindows, "Ctrl+Q", role=QAction.MenuRole.QuitRole),
        ]

    def look_items(self) -> list[Item]:
        names = (tr("Follow the system"), tr("Dark"), tr("Light"))
        themes = [self._option(name, "theme", key) for key, name in zip(THEMES, names, strict=True)]
        sizes = [self._option(f"{size}%", "text_size", size) for size in TEXT_SIZES]
        animations = Action(
            tr("Animations"), self._flip_animations, checked=lambda: self.preferences.animations
        )
        return [Submenu(tr("Theme"), themes), Submenu(tr("Text size"), sizes), animations]

    def about_item(self) -> Action:
        return Action(tr("About Royal Table"), self._about, role=QAction.MenuRole.AboutRole)

    def escape(self) -> None:
        """Go to a screen that anyone may see."""

    def back_out(self) -> None:
        """Esc leaves a text box if one has the focus, and otherwise goes to a safe screen."""
        typing = self.focusWidget()
        if typing and typing.isVisible() and typing.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
            self.body.setFocus()
        else:
            self.escape()

    def save_everything(self) -> bool:
        """Save without asking anything. False if closing would still lose something."""
        return True

    def salvage(self) -> None:
        """The app is ending and nobody can be asked, so put what could not be saved wherever it will go."""

    def bring_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (key := latin_key(event)) == event.key():
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            # Qt matches a shortcut by its letter, which this layout does not have.
            keys = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(key)))
            if entry := next((a for a in self.findChildren(QAction) if keys in a.shortcuts()), None):
                entry.trigger()

    def focusNextPrevChild(self, next: bool) -> bool:
        return tab(self, next)

    def showEvent(self, event: QShowEvent) -> None:
        if QApplication.platformName() == "xcb" and not self.windowHandle().findChild(HeldKeys):
            HeldKeys(self.windowHandle())
        if self.preferences.report_damage():
            words = tr(
                "“{file}” is damaged. Defaults stand in for what could not be read.",
                file=paths.preferences().name,
            )
            self.notice.notify(words)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.accept()
        self.closed.emit(self)

    def _option(self, text: str, key: str, value: object) -> Action:
        return Action(
            text, partial(self._prefer, key, value), checked=lambda: getattr(self.preferences, key) == value
        )

    def _flip_animations(self) -> None:
        self._prefer("animations", not self.preferences.animations)

    def _prefer(self, key: str, value: object) -> None:
        setattr(self.preferences, key, value)
        self.preferences.save()
        theme.apply(self.preferences)

    def _about(self) -> None:
        show_about(self)
