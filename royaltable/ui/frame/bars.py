"""The strips above and below the game's panel."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize
from PySide6.QtWidgets import QSizePolicy

from royaltable.messages import tr
from royaltable.ui.frame.game_panel import ShownStep
from royaltable.ui.frame.saver import Saver
from royaltable.ui.kit.paint.canvas import Canvas, inset
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.type import BODY, HEADING, SMALL, STRONG, text_width
from royaltable.ui.kit.theme import px, sized
from royaltable.ui.kit.widgets.button import Button, Do
from royaltable.ui.kit.widgets.card import Painted, Picture
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, row
from royaltable.ui.kit.widgets.tile import Tile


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
    def __init__(self, game: str, title: str, buttons: Sequence[Button]) -> None:
        super().__init__()
        self._steps = Keyed(row(gap=0), _StepPill)
        self._name, self._worded = (
            Label(title, HEADING),
            [button for button in buttons if not button.icon_only],
        )
        row(
            Picture(f"emblems/{game}", 28),
            self._name,
            8,
            self._steps.layout,
            STRETCH,
            *buttons,
            gap=6,
            margin=(12, 5),
            on=self,
        )

    def set(self, steps: Sequence[ShownStep]) -> None:
        for pill, step in zip(self._steps.sync(range(len(steps))), steps, strict=True):
            pill.set(step)

    def event(self, event: QEvent) -> bool:
        # The second comes when the text size changes.
        if event.type() in (QEvent.Type.Resize, QEvent.Type.StyleChange):
            narrow = self.width() < px(1100)
            self._name.setHidden(narrow)
            for button in self._worded:
                button.shorten(narrow)
        return super().event(event)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "panel", radius=0)
        canvas.line([rect.bottomLeft() - QPointF(0, 0.5), rect.bottomRight() - QPointF(0, 0.5)], "line")


class StatusLine(Painted):
    def __init__(self, saver: Saver, save_elsewhere: Do) -> None:
        super().__init__()
        self._saver = saver
        self.saving = Label("", SMALL, "muted")
        self.rules = Label("", SMALL, "muted", "right")
        # Their words change with every move, and must not make the window lay itself out again.
        for label in (self.saving, self.rules):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._elsewhere = Button(tr("Save somewhere else…"), save_elsewhere, small=True)
        row((self.saving, 1), self._elsewhere, (self.rules, 2), margin=(14, 3), on=self)
        saver.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        saver = self._saver
        if saver.failure:
            self.saving.set(tr("NOT SAVED. {cause}", cause=str(saver.failure)), "bad")
        elif saver.unsaved:
            self.saving.set(tr("Saving…"), "muted")
        else:
            self.saving.set(tr("Saved") if saver.file.written else tr("Saves with your first move"), "muted")
        self._elsewhere.setHidden(not saver.failure)
        self.rules.setHidden(bool(saver.failure))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "panel", radius=0)
        canvas.line([QPointF(0, 0.5), QPointF(rect.width(), 0.5)], "line")
