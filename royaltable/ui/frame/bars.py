"""The strips above and below the game's panel."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize
from PySide6.QtWidgets import QSizePolicy

from royaltable.messages import listed, tr
from royaltable.ui.frame.game_panel import ShownStep
from royaltable.ui.frame.saver import Saver
from royaltable.ui.kit.paint.canvas import Canvas, inset
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.type import BODY, HEADING, SMALL, STRONG, text_width
from royaltable.ui.kit.theme import px, sized
from royaltable.ui.kit.widgets.button import Button, Do
from royaltable.ui.kit.widgets.card import Card, Painted, Picture
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, group, row
from royaltable.ui.kit.widgets.notice import Notice
from royaltable.ui.kit.widgets.tile import Tile
from royaltable.ui.kit.widgets.typed import Typing


class _StepLook(NamedTuple):
    name: str
    current: bool
    reachable: bool


class _StepPill(Tile[_StepLook]):
    policy = (QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def __init__(self, _place: int) -> None:
        super().__init__(None)
        self.look = _StepLook("", False, False)

    def set(self, step: ShownStep) -> None:
        self.on_click = step.go
        self.show_look(_StepLook(step.name, step.current, step.go is not None), step.name)
        self.setEnabled(step.go is not None)

    def sizeHint(self) -> QSize:
        style = STRONG if self.look.current else BODY
        return QSize(round(text_width(self.look.name, sized(style))) + 22, px(26))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() if self.look.current else QSize(px(30), px(26))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        name, current, reachable = self.look
        if current or (reachable and self.underMouse()):
            canvas.box(rect, "accent" if current else "raised", radius=rect.height() / 2)
        ink: Tone = "on_accent" if current else "text" if reachable else "muted"
        canvas.text(inset(rect, 3, 0), name, STRONG if current else BODY, ink, "centre")


class Header(Painted):
    """Short of room it drops the game's name, and then the words of each of `worded` in turn."""

    def __init__(self, game: str, title: str, buttons: Sequence[Button], worded: Sequence[Button]) -> None:
        super().__init__()
        self._steps = Keyed(row(gap=0), _StepPill)
        self._name, self._worded = Label(title, HEADING), worded
        emblem = Picture(f"emblems/{game}", 28)
        self._row = row(
            emblem, self._name, 8, self._steps.layout, STRETCH, *buttons, gap=6, margin=(12, 5), on=self
        )

    def set(self, steps: Sequence[ShownStep]) -> None:
        for pill, step in zip(self._steps.sync(range(len(steps))), steps, strict=True):
            pill.set(step)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.StyleChange, QEvent.Type.LayoutRequest):
            self._fit()
        return super().event(event)

    def _fit(self) -> None:
        # Worked out and not tried, since each change asks for another layout.
        shown = [button for button in self._worded if not button.isHidden()]
        name = self._name.sizeHint().width() + self._row.spacing()
        lacking = self._row.sizeHint().width() - self.width() + (name if self._name.isHidden() else 0)
        lacking += sum(button.worded_width - button.sizeHint().width() for button in shown)
        self._name.setHidden(lacking > 0)
        lacking -= name
        for button in shown:
            button.shorten(lacking > 0)
            lacking -= button.worded_width - button.sizeHint().height()

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "panel", radius=0)
        canvas.line([rect.bottomLeft() - QPointF(0, 0.5), rect.bottomRight() - QPointF(0, 0.5)], "line")


class SaveAlarm(Card):
    """Above everything else for as long as saving fails."""

    def __init__(self, saver: Saver, save_elsewhere: Do) -> None:
        super().__init__("bad", None, radius=0)
        self._saver = saver
        self._words = Label("", STRONG, "window", lines=3)
        elsewhere = Button(tr("Save somewhere else…"), save_elsewhere)
        words = column(STRETCH, self._words, STRETCH, gap=0)
        row(Picture("ui/warning", 22, "window"), (words, 1), elsewhere, gap=10, margin=(14, 6), on=self)
        saver.changed.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        if failure := self._saver.failure:
            self._words.set(tr("NOT SAVED. {cause}", cause=str(failure)))
        self.setVisible(failure is not None)


class StatusLine(Painted):
    """Notices show here, in place of the house rules, so that they neither cover nor move the page."""

    def __init__(self, saver: Saver, typing: Typing, notice: Notice) -> None:
        super().__init__()
        self._saver, self._typing = saver, typing
        self.saving = Label("", SMALL, "muted")
        self.rules = Label("", SMALL, "muted", "right")
        self.clocks = Label("", SMALL, "text", "right")
        """The timers' readings, while the side panel is away."""
        # Their words change with every move, and must not make the window lay itself out again.
        for label in (self.saving, self.rules, self.clocks):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        lasting = row((self.saving, 1), (self.clocks, 1), margin=(14, 3))
        self._rules_room = group(row(self.rules, margin=(0, 3, 14, 3)))
        self._row = row((lasting, 1), (self._rules_room, 3), (notice, 3), gap=0, on=self)
        notice.toggled.connect(self._rules_room.setHidden)
        saver.changed.connect(self.refresh)
        typing.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        saver, typed = self._saver, self._typing.unsaved()
        waiting = [unsaved.box for unsaved in typed if not unsaved.due]
        # The names of boxes take the house rules' room.
        self._row.setStretchFactor(self._rules_room, 0 if waiting else 3)
        if saver.failure:
            self.saving.set(tr("NOT SAVED"), "bad")
        elif waiting:
            self.saving.set(tr("Typed, not saved yet: {boxes}", boxes=listed(waiting)), "gold_text")
        elif saver.unsaved or typed:
            self.saving.set(tr("Saving…"), "muted")
        else:
            self.saving.set(tr("Saved") if saver.file.written else tr("Saves with your first move"), "muted")

    def show_clocks(self, readings: Sequence[str]) -> None:
        self.clocks.set("  ·  ".join(readings))
        self.clocks.setVisible(bool(readings))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "panel", radius=0)
        canvas.line([QPointF(0, 0.5), QPointF(rect.width(), 0.5)], "line")
