"""The dice tray: a box to type a roll in, over a drawer that is made when it is first wanted."""

from functools import partial
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout, QWidget

from royaltable.core.text import tidy
from royaltable.dice.errors import DiceError
from royaltable.messages import Message, msg, tr
from royaltable.storage.preferences import Preferences
from royaltable.ui.kit.paint.dice import Face
from royaltable.ui.kit.widgets.button import Button, icon_button
from royaltable.ui.kit.widgets.layout import OnDemand, column, row, settle_layouts
from royaltable.ui.kit.widgets.menus import Action, Item, Submenu, pop_up
from royaltable.ui.tools.dice import loaders
from royaltable.ui.tools.dice.examples import examples
from royaltable.ui.tools.dice.favourites import Favourites
from royaltable.ui.tools.dice.history import REMEMBERED, History
from royaltable.ui.tools.dice.roll_entry import RollEntry

if TYPE_CHECKING:
    from royaltable.ui.tools.dice.drawer import Drawer
    from royaltable.ui.tools.dice.tray_throw import TrayThrow


class TrayRoll(NamedTuple):
    line: Message
    """For the log."""
    faces: tuple[Face, ...]
    secret: bool


class DiceTray(QWidget):
    """Secrecy is asked for roll by roll, so there is no mode to forget and none to give a roll away."""

    rolled = Signal(object)
    _covered = Signal()

    def __init__(self, preferences: Preferences, rng: Random, *, secrets: bool, roomy: bool = False) -> None:
        super().__init__()
        self._rng, self._secrets, self._hidden = rng, secrets, False
        self._history = History()
        self._put_away: tuple[str, str] | None = None
        self.favourites = Favourites(self, preferences)
        self.entry = RollEntry(self._earlier_texts)
        in_secret = partial(self.roll_typed, True)
        self._in_secret = icon_button(tr("Roll in secret"), "eye-shut", in_secret, "plain", small=False)
        go = Button(tr("Roll"), self.roll_typed, "gold" if roomy else "plain", "die" if roomy else "")
        go.setAccessibleName(tr("Roll what is typed"))
        self._kept_open = False
        self._opener = icon_button(tr("Open the dice tray"), "down", self._flip)
        typing = row((self.entry, 1), go, self._in_secret, gap=8 if roomy else 4)
        self._drawer = OnDemand(partial(self._make_drawer, typing if roomy else None))
        if roomy:
            column(self._drawer.place, on=self)
            self.drawer.show()
        else:
            typing.addWidget(self._opener)
            # The row is on top, so that it stays under the pointer as the rest opens.
            column(typing, self._drawer.place, gap=4, on=self)
            self.entry.focused.connect(self.open)
            self.entry.textEdited.connect(self.open)
            self.rolled.connect(self.open)
        self._in_secret.setVisible(secrets)
        self._in_secret.describe(tr("Roll in secret"), tr("Only you see it (Shift+Enter)"))
        self.entry.textChanged.connect(self._read)
        self.entry.entered.connect(self._entered)
        # A favourite removed by mistake can then be kept again.
        self.favourites.removed.connect(self.entry.put)

    @property
    def drawer(self) -> "Drawer":
        return self._drawer.widget

    @property
    def throws(self) -> "list[TrayThrow]":
        """The rolls that may be shown now, newest first."""
        return self._history.newest_first(secrets=not self._hidden)

    def menu(self) -> list[Item]:
        rolling = [
            Action(tr("Roll again"), self._repeat_last, "Shift+D", self._nothing_rolled),
            Action(tr("Roll a die of another size…"), self._ask_size, obstacle=self._folded),
        ]
        if self._secrets:
            in_secret = partial(self.roll_typed, True)
            rolling.append(Action(tr("Roll in secret"), in_secret, "Ctrl+Shift+D", self._no_secret_roll))
        return [
            *rolling,
            Action(tr("See every face…"), self._show_faces, "Ctrl+Shift+A", self._nothing_rolled),
            Action(tr("Earlier rolls…"), self._offer_history, "Ctrl+Shift+H", self._nothing_rolled),
            Action(tr("Favourite rolls…"), self._offer_favourites, "Ctrl+Shift+F", self._folded),
            Submenu(tr("Examples of rolls"), examples(self._try_out)),
        ]

    def open(self) -> None:
        self._set_open(True)

    def rest(self) -> None:
        """Go back to one row, unless it is being typed in or was opened by its button."""
        if not self._kept_open and not self.isAncestorOf(self.window().focusWidget() or self.window()):
            self._set_open(False)

    def hide_secrets(self, hidden: bool) -> None:
        """Hiding goes back to the last public roll, since what is half typed may be meant as a secret."""
        if not self._secrets or hidden == self._hidden:
            return
        self._hidden = hidden
        self._in_secret.block(self._secrets_covered())
        if not self._drawer.made:
            return
        typed = (self.entry.text(), self.drawer.forecast.target.text())
        if hidden:
            self._covered.emit()
            # Standing open, it would tell of a secret roll.
            self._set_open(self._kept_open)
            self._put_away = typed
            self._start_from(self._public_text(), "")
        else:
            untouched = typed == (self._public_text(), "")
            self._start_from(*(self._put_away if untouched and self._put_away else typed))

    def roll(self, text: str, secret: bool = False, name: str = "") -> None:
        if secret and (obstacle := self._secrets_covered()):
            self.drawer.forecast.say(obstacle, "bad")
            return
        try:
            made = loaders.throw(text, self._rng, secret=secret, name=name)
        except DiceError as error:
            self.entry.put(text)
            self.drawer.forecast.say(str(error), "bad")
            self.entry.select_mistake()
            return
        self._history.add(made)
        self._put_away = None
        self.drawer.landing.land(made)
        self.entry.put(made.text)
        self._read()
        line = msg("Rolled {roll}", roll=made.line)
        self.rolled.emit(TrayRoll(line, made.faces, secret))

    def roll_typed(self, secret: bool = False) -> None:
        if self.entry.text().strip():
            self.roll(self.entry.text(), secret)
        else:
            self.entry.setFocus()

    def roll_favourite(self, name: str) -> None:
        if name in self.favourites.rolls:
            self.roll(self.favourites.rolls[name], self._shift_held(), name)

    def repeat(self, old: "TrayThrow") -> None:
        self.roll(old.text, old.secret, old.name)

    def keeping(self) -> Action:
        """Names the typed roll as a favourite."""
        return Action(tr("Keep this roll as a favourite…"), self._keep, obstacle=self._nothing_typed)

    def _make_drawer(self, typing: QLayout | None) -> "Drawer":
        hint = tr("Hold Shift to roll in secret") if self._secrets else ""
        drawer = loaders.drawer(self._roll_clicked, hint, typing)
        drawer.landing.on_click = self._show_faces
        drawer.earlier.on_click = self._offer_history
        drawer.starred.on_click = self._offer_favourites
        drawer.examples.on_click = self._offer_examples
        return drawer

    def _ask_size(self) -> None:
        self.drawer.quick.ask_size()

    def _flip(self) -> None:
        self._kept_open = not self._drawer.shown
        self._set_open(self._kept_open)

    def _set_open(self, opened: bool) -> None:
        if opened != bool(self._drawer.shown):
            self.drawer.setVisible(opened)
            name = tr("Close the dice tray") if opened else tr("Open the dice tray")
            self._opener.set(name, icon="up" if opened else "down")
            settle_layouts()

    def _entered(self, shift: bool) -> None:
        self.roll_typed(shift and self._secrets)
        if not self.entry.mistake:
            # Enter rolls it again, and typing starts the next.
            self.entry.select_from_start()

    def _roll_clicked(self, text: str) -> None:
        self.roll(text, self._shift_held())

    def _shift_held(self) -> bool:
        return self._secrets and QGuiApplication.keyboardModifiers() == Qt.KeyboardModifier.ShiftModifier

    def _repeat_last(self) -> None:
        self.repeat(self.throws[0])

    def _read(self) -> None:
        text, last = self.entry.text(), self.drawer.landing.throw
        self.entry.mark(None)
        if not text.strip():
            self.drawer.forecast.invite()
            return
        try:
            (_, expression, doubt), words = loaders.read(text)
        except DiceError as error:
            self.entry.mark(error)
            # A roll that is merely unfinished is no mistake until it is rolled.
            self.drawer.forecast.say(str(error), "muted" if error.start >= len(text) else "bad")
        else:
            self.drawer.forecast.foresee(
                expression, words, last.roll.total if last and last.expression == expression else None
            )
            if doubt:
                self.drawer.forecast.warn(doubt, partial(self._roll_meant, doubt.meant, doubt.times))

    def _roll_meant(self, text: str, times: int) -> None:
        # What was just rolled in secret is not then rolled in the open.
        last = self.drawer.landing.throw
        secret = self._shift_held() or bool(last and last.secret and last.text == tidy(self.entry.text()))
        for _ in range(times):
            self.roll(text, secret)

    def _start_from(self, text: str, target: str) -> None:
        self.drawer.landing.set(next(iter(self.throws), None))
        self.drawer.forecast.invite()
        self.drawer.forecast.target.setText(target)
        self.entry.put(text)
        self._read()

    def _public_text(self) -> str:
        return next((old.text for old in self._history.newest_first(secrets=False)), "")

    def _earlier_texts(self) -> list[str]:
        return [old.text for old in self.throws]

    def _show_faces(self) -> None:
        self._covered.connect(loaders.show_faces(self, self.throws[0]).reject)

    def _keep(self) -> None:
        self._covered.connect(self.favourites.ask_name(self, self.entry.text()).reject)

    def _try_out(self, text: str) -> None:
        self.entry.put(text)
        self.entry.setFocus()

    def _offer_examples(self) -> None:
        pop_up(self.drawer.examples, examples(self._try_out))

    def _offer_favourites(self) -> None:
        self.open()
        pop_up(self.drawer.starred, self.favourites.menu(self.roll_favourite, self.keeping()))

    def _offer_history(self) -> None:
        self.open()
        items = []
        for old in self.throws[:REMEMBERED]:
            text = str(old.result)
            items.append(
                Action(tr("{roll} (secret)", roll=text) if old.secret else text, partial(self.repeat, old))
            )
        nothing = Action(tr("No rolls yet"), self._repeat_last, obstacle=self._nothing_rolled)
        self._covered.connect(pop_up(self.drawer.earlier, items or [nothing]).close)

    def _folded(self) -> str | None:
        return None if self.isVisible() else tr("The side panel is folded away. L opens it.")

    def _nothing_rolled(self) -> str | None:
        return self._folded() or (None if self.throws else tr("Nothing has been rolled yet."))

    def _nothing_typed(self) -> str | None:
        if self.entry.mistake:
            return str(self.entry.mistake)
        return None if self.entry.text().strip() else tr("Type a roll first.")

    def _secrets_covered(self) -> str | None:
        return (
            tr("Secrets are hidden, so nothing can be rolled in secret. H shows them.")
            if self._hidden
            else None
        )

    def _no_secret_roll(self) -> str | None:
        return self._folded() or self._secrets_covered() or self._nothing_typed()
