"""Controls that pick a value. Each reports the user's wish, and shows only what `set` tells it."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6 import QtWidgets
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from royaltable.messages import tr
from royaltable.ui.kit.paint.canvas import Canvas, square
from royaltable.ui.kit.paint.type import BODY, STRONG, Type, text_width
from royaltable.ui.kit.theme import SCROLL_BAR, bound, dress, painting, px, sized
from royaltable.ui.kit.widgets.button import Button, Pressable, icon_button
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import Keyed, row
from royaltable.ui.kit.widgets.speech import Described, announce

K = TypeVar("K", bound=Hashable)
_AROUND_WORDS = 33
"""A drop-down's borders, padding and arrow, as style.qss gives them."""


class Choice(Described, Generic[K]):
    """A few options side by side, one click each."""

    def __init__(
        self, name: str, options: Mapping[K, str], on_pick: Callable[[K], object], *, small: bool = False
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._on_pick, self._small = on_pick, small
        self.value: K | None = None
        self._row: Keyed[K, Button] = Keyed(row(gap=4, on=self), self._make)
        self.offer(options)

    @property
    def buttons(self) -> dict[K, Button]:
        return self._row.widgets

    def offer(self, options: Mapping[K, str]) -> None:
        for button, text in zip(self._row.sync(options), options.values(), strict=True):
            button.set(text)
            button.setAccessibleName(f"{self.accessibleName()}: {text}")
        self.set(self.value)

    def set(self, value: K | None) -> None:
        self.value = value
        for key, button in self.buttons.items():
            button.select(key == value)

    def _make(self, key: K) -> Button:
        return Button("", partial(self._on_pick, key), small=self._small)


class Select(QComboBox, Generic[K]):
    """Many options in a drop-down list."""

    def __init__(self, name: str, options: Mapping[K, str], on_pick: Callable[[K], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(4)
        self.setMaxVisibleItems(16)
        dress(self)
        self._on_pick = on_pick
        self._options: list[tuple[K, str]] = []
        self.value: K | None = None
        self.offer(options)
        self.activated.connect(self._picked)

    def offer(self, options: Mapping[K, str]) -> None:
        if list(options.items()) != self._options:
            self._options = list(options.items())
            self.clear()
            self.addItems(list(options.values()))
            self.set(self.value)

    def set(self, value: K | None) -> None:
        self.value = value
        self.setCurrentIndex(next((i for i, (key, _) in enumerate(self._options) if key == value), -1))

    def showPopup(self) -> None:
        """As wide as its longest option, if the window is."""
        view = self.view()
        view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        view.ensurePolished()
        wanted = view.sizeHintForColumn(0) + 2 * view.frameWidth() + SCROLL_BAR
        view.setMinimumWidth(min(wanted, self.window().width()))
        super().showPopup()

    def initStyleOption(self, option: "QtWidgets.QStyleOptionComboBox") -> None:
        """Qt would cut long words short with no sign of it."""
        super().initStyleOption(option)
        room = self.width() - _AROUND_WORDS
        option.currentText = self.fontMetrics().elidedText(
            option.currentText, Qt.TextElideMode.ElideRight, room
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        # An arrow in the style sheet would have Qt look through all its picture plug-ins.
        with painting(self) as canvas:
            canvas.picture(square(QPointF(self.width() - 11, self.height() // 2), px(12)), "ui/drop-down")

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling past it must not make a move.
        event.ignore()

    def _picked(self, index: int) -> None:
        key = self._options[index][0]
        self.set(self.value)
        self._on_pick(key)


class Switch(Pressable):
    def __init__(self, text: str, on_flip: Callable[[bool], object], tip: str = "") -> None:
        super().__init__(self._flip)
        self._words, self._on_flip = text, on_flip
        self.setCheckable(True)
        self.describe(text, tip)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set(self, on: bool) -> None:
        self.setChecked(on)

    def sizeHint(self) -> QSize:
        return QSize(px(48) + round(text_width(self._words, sized(BODY))), px(26))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        on = self.isChecked()
        track = QRectF(4, rect.center().y() - px(8), px(30), px(16))
        canvas.box(track, self.lit(canvas, "accent" if on else "raised"), None if on else "muted", px(8))
        knob = QPointF(track.right() - px(8) if on else track.left() + px(8), track.center().y())
        canvas.oval(square(knob, px(10)), "on_accent" if on else "muted")
        rect.setLeft(track.right() + 8)
        canvas.text(rect, self._words, BODY, "text" if self.isEnabled() else "muted")

    def _flip(self) -> None:
        self._on_flip(not self.isChecked())


class Toggle(Switch):
    """A switch that flips itself, for a form whose move has not been made yet."""

    def __init__(self, text: str, tip: str = "", *, on: bool = False) -> None:
        super().__init__(text, self.set, tip)
        self.set(on)

    def twin(self) -> "Toggle":
        """For a dialog over it: one that starts as it is, and flips it too."""
        twin = Toggle(self._words, self._tip, on=self.isChecked())
        twin.toggled.connect(self.set)
        return twin


class Stepper(Described):
    """A number between a minus and a plus. `on_step` gets -1 or 1."""

    def __init__(self, name: str, on_step: Callable[[int], object], style: Type = STRONG) -> None:
        super().__init__()
        self.less = icon_button("", "minus", partial(on_step, -1), "plain")
        self.more = icon_button("", "plus", partial(on_step, 1), "plain")
        self.less.repeats = self.more.repeats = True
        self.reading = Label("", style, align="centre")
        bound(self.reading, QWidget.setMinimumWidth, 24)
        row(self.less, (self.reading, 1), self.more, gap=4, on=self)
        self.name(name)

    def name(self, name: str) -> None:
        self.setAccessibleName(name)
        self.less.set(tr("{name}: less", name=name))
        self.more.set(tr("{name}: more", name=name))

    def set(self, reading: int | str) -> None:
        if str(reading) != self.reading.text():
            self.reading.set(str(reading))
            if self.less.hasFocus() or self.more.hasFocus():
                announce(str(reading), self)
