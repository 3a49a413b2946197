"""A phone's request for a seat, waiting for a yes or a no."""

from functools import partial

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from royaltable.errors import PlainError
from royaltable.messages import tr
from royaltable.ui.frame.phones.game_phones import GamePhones
from royaltable.ui.kit.paint.type import SMALL, STRONG
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.card import Card, Picture
from royaltable.ui.kit.widgets.label import paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, column, row


class Knock(Card):
    """The oldest request. It is hidden while there is none."""

    def __init__(self, phones: GamePhones) -> None:
        super().__init__("raised", "gold_text")
        self._phones = phones
        self._asking, self._advice = paragraph("", STRONG, "text"), paragraph("", SMALL)
        self._no, self._yes = Button(tr("Turn away"), kind="quiet"), Button(tr("Let in"), icon="check")
        heading = row(Picture("ui/phone", 20, "gold_text"), (self._asking, 1))
        column(heading, self._advice, row(STRETCH, self._no, self._yes), margin=12, on=self)
        self.hide()

    def refresh(self) -> None:
        room = self._phones.room
        phone, player = next(iter(room.seating.knocks.items()), ("", "")) if room else ("", "")
        if room and phone:
            name = room.session.log.names.get(player, "")
            asking = tr("A phone asks for {player}’s seat", player=name)
            self._advice.set(
                tr("Another phone has it, and would lose it.")
                if player in room.on_phones
                else tr("It will see all that {player} may see.", player=name)
            )
            self._no.on_click = partial(self._answer, phone, False)
            self._yes.on_click = partial(self._answer, phone, True)
            if self.isHidden() or asking != self._asking.text():
                self._asking.set(asking)
                self.setAccessibleName(asking)
                alert = QtGui.QAccessibleEvent(self, QtGui.QAccessible.Event.Alert)
                QtGui.QAccessible.updateAccessibility(alert)
        self.setVisible(bool(phone))

    def _answer(self, phone: str, yes: bool) -> None:
        try:
            if self._phones.room:
                self._phones.room.seating.answer(phone, yes=yes)
        except PlainError as error:
            self._phones.notified.emit(str(error))


class FloatingKnock(Knock):
    """Over the log and clear of the gold step, where it moves nothing and takes no focus."""

    def __init__(self, over: QWidget, phones: GamePhones) -> None:
        super().__init__(phones)
        self.setParent(over)
        self._over = over
        over.installEventFilter(self)
        phones.changed.connect(self.refresh)

    def refresh(self) -> None:
        super().refresh()
        self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        if not self.isHidden():
            self.resize(px(236), self.heightForWidth(px(236)))
            self.move(self._over.width() - self.width() - 8, self._over.height() - self.height() - px(100))
            self.raise_()
