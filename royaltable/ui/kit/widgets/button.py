"""Buttons: `Pressable` is the behaviour, for tiles and cards that paint themselves; `Button` adds a look."""

import math
from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QEnterEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QSizePolicy

from royaltable.ui.kit.paint.canvas import Canvas, Ink, inset, square
from royaltable.ui.kit.paint.colours import mix
from royaltable.ui.kit.paint.type import BODY, SMALL, STRONG, Type, text_width
from royaltable.ui.kit.theme import painting, px, sized
from royaltable.ui.kit.widgets.fields import commit_typing, finish_typing
from royaltable.ui.kit.widgets.focus import ARROWS, step_focus
from royaltable.ui.kit.words import menu_text, tooltip

ButtonKind = Literal["plain", "gold", "quiet"]
Do = Callable[[], object]
_SMALL_STRONG = SMALL._replace(bold=True)


class Pressable(QAbstractButton):
    def __init__(self, on_click: Do | None = None) -> None:
        super().__init__()
        self.on_click = on_click
        self._tip = ""
        self._pressed = (-math.inf, "")
        self._checked = self._connected = False
        self.repeats = False
        """Whether a double click counts twice. Only for what counts up or down, with its count in sight."""
        self.obstacle: str | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # A click leaves no focus behind, so Space and Enter never repeat it by accident.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def describe(self, name: str, tip: str = "") -> None:
        """Its name for screen readers, and its tooltip."""
        if name != self.accessibleName():
            self.setAccessibleName(name)
        if tip != self._tip:
            self._tip = tip
            self._explain()

    def block(self, obstacle: str | None) -> None:
        """Disable it and say why, or enable it if there is no obstacle."""
        if obstacle != self.obstacle:
            self.obstacle = obstacle
            self.setEnabled(obstacle is None)
            self._explain()

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        raise NotImplementedError

    def lit(self, canvas: Canvas, fill: Ink) -> Ink:
        """`fill`, as the pointer changes it."""
        if not self.isEnabled() or not (self.underMouse() or self.isDown()):
            return fill
        return mix(canvas.colour(fill), canvas.colour("text"), 0.14 if self.isDown() else 0.07)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as canvas:
            rect = QRectF(self.rect())
            self.paint(canvas, rect)
            if self.hasFocus():
                canvas.box(rect, None, "text", 7, width=2)
                canvas.box(inset(rect, 2), None, "window", 5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = (event.timestamp(), self.accessibleName())
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The first click may have put this under the pointer, or changed what it does.
        at, name = self._pressed
        aimed_here = event.timestamp() - at <= QApplication.doubleClickInterval()
        if aimed_here and name == self.accessibleName() and self.repeats:
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if plain and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.click()
        elif plain and event.key() in ARROWS:
            step_focus(self, *ARROWS[event.key()])
        else:
            super().keyPressEvent(event)

    def nextCheckState(self) -> None:
        """Whether it is checked follows the game, not the click, which Qt is about to report."""
        # No sooner, since that is half the cost of making a button and most are never clicked.
        if not self._connected:
            self._connected = True
            self.clicked.connect(self._run)

    def setChecked(self, checked: bool) -> None:
        self._checked = checked and self.isCheckable()
        super().setChecked(checked)

    def checkStateSet(self) -> None:
        # A screen reader's press ticks it from outside, and never clicks.
        if self.isChecked() != self._checked:
            super().setChecked(self._checked)
            self.click()

    def _explain(self) -> None:
        self.setToolTip(tooltip(self.obstacle or self._tip))
        self.setAccessibleDescription(self.obstacle or self._tip)

    def _run(self) -> None:
        commit_typing(self.window())
        if self.on_click:
            self.on_click()


class Button(Pressable):
    """`gold` is the one next step on a screen. With `icon_only` the text is its name and tooltip."""

    def __init__(
        self,
        text: str = "",
        on_click: Do | None = None,
        kind: ButtonKind = "plain",
        icon: str = "",
        *,
        tip: str = "",
        icon_only: bool = False,
        small: bool = False,
    ) -> None:
        super().__init__(on_click)
        self.kind, self._icon, self.icon_only, self._small = kind, icon, icon_only, small
        self._words = ""
        across = QSizePolicy.Policy.Fixed if icon_only else QSizePolicy.Policy.Preferred
        self.setSizePolicy(across, QSizePolicy.Policy.Fixed)
        self.set(text, tip=tip)

    def set(
        self, text: str, *, icon: str | None = None, kind: ButtonKind | None = None, tip: str | None = None
    ) -> None:
        look = (text, self._icon if icon is None else icon, kind or self.kind)
        if look != (self._words, self._icon, self.kind):
            self._words, self._icon, self.kind = look
            self.setText(menu_text(text))
            self.updateGeometry()
            self.update()
        self.describe(text, self._tip if tip is None else tip)

    def select(self, selected: bool) -> None:
        if not self.isCheckable():
            self.setCheckable(True)
        self.setChecked(selected)

    def shorten(self, icon_only: bool) -> None:
        if icon_only != self.icon_only:
            self.icon_only = icon_only
            self.updateGeometry()

    @property
    def elided(self) -> bool:
        return not self.icon_only and self._content_width() > self.width() - 8

    @property
    def worded_width(self) -> int:
        padding = 16 if self._small else 36 if self.kind == "gold" else 24
        return math.ceil(self._content_width()) + padding

    def sizeHint(self) -> QSize:
        height = px(26 if self._small else 38 if self.kind == "gold" else 31)
        return QSize(height if self.icon_only else self.worded_width, height)

    def minimumSizeHint(self) -> QSize:
        hint = self.sizeHint()
        return QSize(min(hint.width(), px(190 if self.kind == "gold" else 40)), hint.height())

    def enterEvent(self, event: QEnterEvent) -> None:
        words = self._words if self.icon_only or self.elided else ""
        self.setToolTip(tooltip(f"{words}\n{self.obstacle or self._tip}".strip()))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        fill, edge, ink = self._inks(canvas)
        if fill or (self.underMouse() and self.isEnabled()):
            canvas.box(rect, self.lit(canvas, fill or "panel"), edge, 7)
        elif edge:
            canvas.box(rect, None, edge, 7, dashed=True)
        if self.icon_only:
            canvas.picture(square(rect.center(), self._icon_side), f"ui/{self._icon}", ink)
            return
        rect = inset(rect, max(4, (rect.width() - self._content_width()) // 2 - 1), 0)
        if self._icon:
            spot = square(QPointF(rect.left() + self._icon_side / 2, rect.center().y()), self._icon_side)
            canvas.picture(spot, f"ui/{self._icon}", ink)
            rect.setLeft(spot.right() + 6)
        canvas.text(rect, self._words, self._style, ink, "centre")

    @property
    def _style(self) -> Type:
        if self.kind == "gold":
            return _SMALL_STRONG if self._small else STRONG
        return SMALL if self._small else BODY

    @property
    def _icon_side(self) -> int:
        return px(14 if self._small else 16)

    def _run(self) -> None:
        if self.kind != "gold" or finish_typing(self.window()):
            super()._run()

    def _content_width(self) -> float:
        return text_width(self._words, sized(self._style)) + (self._icon_side + 6 if self._icon else 0)

    def _inks(self, canvas: Canvas) -> tuple[Ink | None, Ink | None, Ink]:
        if self.isChecked():
            return "accent", None, "on_accent"
        if not self.isEnabled():
            # A quiet one is muted already, and has no box to lose.
            faded = mix(canvas.colour("muted"), canvas.colour("card"), 0.55)
            return (None, None, faded) if self.kind == "quiet" else (None, "line", "muted")
        if self.kind == "gold":
            return "gold", None, "on_gold"
        return (None, None, "muted") if self.kind == "quiet" else ("raised", "line", "text")


def icon_button(
    name: str, icon: str, on_click: Do | None = None, kind: ButtonKind = "quiet", *, small: bool = True
) -> Button:
    return Button(name, on_click, kind, icon, icon_only=True, small=small)
