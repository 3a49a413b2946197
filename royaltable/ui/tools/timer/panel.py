"""The scene timer's face and buttons."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from royaltable.core.lengths import read_length
from royaltable.core.timer import Cue, Timer, clock_text
from royaltable.messages import tr
from royaltable.ui.kit.dialogs import ask_text
from royaltable.ui.kit.paint.canvas import Align, Canvas, band
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Button, icon_button
from royaltable.ui.kit.widgets.card import Painted
from royaltable.ui.kit.widgets.label import caption
from royaltable.ui.kit.widgets.layout import column, row
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu, pop_up
from royaltable.ui.tools.timer.control import TimerControl

PRESETS = (30, 60, 120, 180, 300, 480, 600, 900)
_TONES: dict[Cue, Tone] = {"calm": "text", "warning": "gold_text", "over": "bad"}


def paint_timer(canvas: Canvas, rect: QRectF, timer: Timer, style: Type, align: Align) -> None:
    bar = band(rect, rect.height() - rect.height() / 11, rect.height() / 11)
    digits = band(rect, 0, rect.height() - bar.height() * 1.5)
    reading = tr("Time!") if timer.cue == "over" else timer.reading
    canvas.text(digits, reading, style, _TONES[timer.cue], align, smallest=style.size // 2)
    if timer.length is not None:
        canvas.box(bar, "bad" if timer.cue == "over" else "raised", radius=bar.height() / 2)
        bar.setWidth(bar.width() * timer.share_left)
        canvas.box(bar, "gold" if timer.running else "muted", radius=bar.height() / 2)


class TimerFace(Painted):
    def __init__(self, timer: Timer, size: int) -> None:
        super().__init__()
        self._timer, self._size = timer, size
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(self._size * 3), px(self._size * 1.4))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_timer(canvas, rect, self._timer, Type(self._size, bold=True), "centre")


class TimerPanel(QWidget):
    def __init__(self, control: TimerControl, size: int = 38) -> None:
        super().__init__()
        self._control = control
        self._title = caption()
        self._face = TimerFace(control.timer, size)
        self._set = Button(tr("Set"), self._offer_lengths, "quiet", "clock", small=True)
        self._mute = icon_button("", "sound", control.flip_mute)
        self._start = Button("", control.flip, tip=tr("Start or pause the timer (P)"))
        self._minute = Button("+1:00", control.add_minute, tip=tr("Add a minute (M)"))
        reset = icon_button(tr("Reset the timer"), "reset", control.reset, "plain", small=False)
        column(
            row((self._title, 1), self._set, self._mute, gap=0),
            self._face,
            6,
            row((self._start, 1), self._minute, reset, gap=6),
            gap=0,
            on=self,
        )
        control.ticked.connect(self.refresh)
        self.refresh()

    def menu(self) -> list[Item]:
        control = self._control
        return [
            Action(tr("Start or pause the timer"), control.flip, "P"),
            Action(tr("Add a minute"), control.add_minute, "M", self._minute_obstacle),
            Action(tr("Reset the timer"), control.reset, "Shift+P"),
            Submenu(tr("Set the timer"), self._lengths()),
            Action(tr("Mute the chimes"), control.flip_mute, checked=lambda: control.preferences.muted),
        ]

    def refresh(self) -> None:
        timer, muted = self._control.timer, self._control.preferences.muted
        if timer.running:
            self._title.set(tr("Nearly time") if timer.cue == "warning" else tr("Timer"))
        else:
            self._title.set(tr("Paused") if timer.elapsed and timer.cue != "over" else tr("Timer"))
        self._start.set(
            tr("Pause") if timer.running else tr("Start"), icon="pause" if timer.running else "play"
        )
        self._minute.block(self._minute_obstacle())
        mute = tr("Unmute the chimes") if muted else tr("Mute the chimes")
        self._mute.set(mute, icon="muted" if muted else "sound")
        self._face.setAccessibleName(tr("Timer: {time}", time=timer.reading))
        self._face.update()

    def _minute_obstacle(self) -> str | None:
        return tr("The timer is counting up.") if self._control.timer.length is None else None

    def _lengths(self) -> list[Item]:
        return [
            *(Action(clock_text(seconds), partial(self._control.set, seconds)) for seconds in PRESETS),
            SEPARATOR,
            Action(tr("Another length…"), self._ask_length),
            Action(tr("Count up"), partial(self._control.set, None)),
        ]

    def _offer_lengths(self) -> None:
        pop_up(self._set, self._lengths())

    def _ask_length(self) -> None:
        prompt = tr("Minutes, or minutes and seconds: 8, 1:30 or 45 s.")
        ask_text(self, tr("Set the timer"), prompt, tr("Set"), self._set_length, passing=True)

    def _set_length(self, text: str) -> None:
        self._control.set(read_length(text))
