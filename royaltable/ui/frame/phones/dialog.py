"""The Phones dialog. It blocks nothing, so play goes on beside it."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QWidget

from royaltable.errors import PlainError
from royaltable.messages import tr
from royaltable.phones.room import Room
from royaltable.ui.frame.invitation import paint_qr
from royaltable.ui.frame.phones.game_phones import GamePhones
from royaltable.ui.frame.phones.knock import Knock
from royaltable.ui.frame.phones.qr import invitation_to
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.displays import display_of
from royaltable.ui.kit.paint.canvas import Canvas
from royaltable.ui.kit.paint.type import SMALL, STRONG, Type
from royaltable.ui.kit.theme import bound, px
from royaltable.ui.kit.widgets.button import Button, Do, icon_button
from royaltable.ui.kit.widgets.card import Painted, card
from royaltable.ui.kit.widgets.choices import Switch
from royaltable.ui.kit.widgets.label import Label, caption, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, group, row, scrolling


class _Code(Painted):
    def __init__(self) -> None:
        super().__init__()
        self.modules: tuple[bytes, ...] = ()
        bound(self, QWidget.setFixedWidth, 270)
        bound(self, QWidget.setFixedHeight, 270)
        self.setAccessibleName(tr("QR code"))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        if self.modules:
            paint_qr(canvas, rect, self.modules)


class _PhoneRow(QWidget):
    def __init__(self, _phone: str) -> None:
        super().__init__()
        self._name, self._state = Label("", STRONG), Label("", SMALL, "muted", "right")
        self._remove = icon_button(tr("Remove"), "close")
        row((self._name, 1), self._state, self._remove, on=self)

    def set(self, room: Room, phone: str) -> None:
        known, player = room.phones.get(phone), room.seating.seats.get(phone)
        if player:
            name = room.session.log.names[player]
        elif known and known.tv:
            name = tr("A TV")
        else:
            watching = phone in room.admissions.watchers
            name = tr("Someone watching") if watching else tr("Someone choosing a seat")
        here = room.is_connected(phone)
        self._name.set(name)
        self._state.set(tr("Connected") if here else tr("Asleep or away"), "good" if here else "muted")
        self._remove.set(tr("Remove the phone of {name}", name=name))
        self._remove.on_click = partial(room.remove, phone)


class PhonesDialog(Dialog):
    def __init__(self, parent: QWidget, phones: GamePhones) -> None:
        self._phones = phones
        self._code = _Code()
        self._typed, self._tv = Label("", Type(16, bold=True), "gold_text"), paragraph("", SMALL)
        self._knock, self._checklist = Knock(phones), _checklist()
        self._nobody = paragraph(tr("Nobody yet. Players scan the code with a phone’s camera."))
        self._rows = Keyed(column(gap=2), _PhoneRow)
        self._others = Keyed[Room, Button](column(gap=4), lambda _: Button(icon="phone"))
        self._large = Switch(tr("Large code on the table screen"), phones.gather)
        self._door = Switch(tr("Close the door to new phones"), self._close_door)
        joining = column(
            self._code, caption(tr("Or type into a browser")), self._typed, self._tv, STRETCH, gap=6
        )
        listed = column(self._knock, self._nobody, self._rows.layout, self._checklist, STRETCH)
        joined = column(
            caption(tr("At the table")), (scrolling(listed), 1), self._others.layout, self._large, self._door
        )
        left = group(joining)
        bound(left, QWidget.setFixedWidth, 290)
        super().__init__(parent, tr("Phones"), (row(left, (joined, 1), gap=14), 1))
        self.add_button(tr("Turn phones off"), phones.turn_off, "quiet")
        self.add_button(tr("Try another address"), partial(self._try, phones.service.hub.try_another_address))
        self.add_button(tr("Done"), self.accept, "gold")
        phones.changed.connect(self.refresh)
        phones.published.connect(self.refresh)
        self.refresh()

    def present(self, focus: QWidget | None = None) -> None:
        if self.isHidden():
            self.resize(QSize(px(720), px(510)).boundedTo(display_of(self).availableSize()))
        self.show()
        self.raise_()
        self.activateWindow()
        self.setFocus()

    def refresh(self) -> None:
        phones, room, invitation = self._phones, self._phones.room, invitation_to(self._phones)
        if not (room and invitation):
            self.reject()
            return
        if invitation.modules != self._code.modules:
            self._code.modules = invitation.modules
            self._code.update()
        typed = f"{invitation.site}/{invitation.code}"
        self._typed.set(typed)
        self._tv.set(tr("A TV’s browser shows the table screen at {address}", address=f"{typed}/tv"))
        everyone = list(dict.fromkeys([*room.seating.seats, *room.phones]))
        for line, phone in zip(self._rows.sync(everyone), everyone, strict=True):
            line.set(room, phone)
        others = phones.elsewhere()
        for button, other in zip(self._others.sync(others), others, strict=True):
            button.set(tr("Bring the phones from “{session}”", session=others[other].path.stem))
            button.on_click = partial(phones.bring, other)
        self._knock.refresh()
        self._checklist.setVisible(phones.nobody_came)
        self._nobody.setVisible(not everyone and not phones.nobody_came)
        self._large.set(phones.gathering)
        self._door.set(room.admissions.closed)

    def _close_door(self, closed: bool) -> None:
        if self._phones.room:
            self._phones.room.close_door(closed)

    def _try(self, action: Do) -> None:
        self.complain("")
        try:
            action()
        except PlainError as error:
            self.complain(str(error))


def _checklist() -> QWidget:
    steps = (
        tr("Put the phone on the laptop’s Wi-Fi, with its mobile data and any VPN off."),
        tr("Allow Royal Table through the laptop’s firewall, on public networks too."),
        tr("If the browser warns that the page is not secure, go on to it."),
        tr("Try another address, below."),
        tr("Guest Wi-Fi often keeps devices apart. If all else fails, use a phone’s hotspot."),
    )
    lines = [
        row(column(Label(f"{number}.", SMALL, "muted"), STRETCH), (paragraph(step, SMALL, "text"), 1), gap=6)
        for number, step in enumerate(steps, 1)
    ]
    return card(Label(tr("Can nobody connect?"), STRONG, "gold_text"), *lines, gap=6, margin=12)
