"""Rows, columns and lists of widgets that are updated in place."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QScrollArea, QVBoxLayout, QWidget

from royaltable.ui.kit.theme import dress
from royaltable.ui.kit.widgets.typed import unsaved_in

STRETCH = None
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None
"""A widget or layout, alone or with its share of spare room; a gap in pixels; or STRETCH."""
Margin = int | tuple[int, int] | tuple[int, int, int, int]

_DEEPEST = 8
_LEAST_SCROLLER = 62

K = TypeVar("K", bound=Hashable)
W = TypeVar("W", bound=QWidget)


def row(*items: Item, gap: int = 8, margin: Margin = 0, on: QWidget | None = None) -> QBoxLayout:
    return _fill(QHBoxLayout(), items, gap, margin, on)


def column(*items: Item, gap: int = 8, margin: Margin = 0, on: QWidget | None = None) -> QBoxLayout:
    return _fill(QVBoxLayout(), items, gap, margin, on)


def group(layout: QLayout) -> QWidget:
    """A layout as a widget, so that it can be hidden or sized as one."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


class _Scroller(QScrollArea):
    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.setViewport(QWidget())
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.setWidget(content)
        content.setAutoFillBackground(False)
        for bar in (self.horizontalScrollBar(), self.verticalScrollBar()):
            bar.rangeChanged.connect(self._dress_bars)

    def minimumSizeHint(self) -> QSize:
        return QSize(_LEAST_SCROLLER, _LEAST_SCROLLER)

    def sizeHint(self) -> QSize:
        """Inside another it asks for little height, since Qt would scroll the outer one to grant it."""
        hint, outer = super().sizeHint(), self.parentWidget()
        while outer is not None and not outer.isWindow():
            if isinstance(outer, _Scroller):
                return QSize(hint.width(), min(hint.height(), _LEAST_SCROLLER))
            outer = outer.parentWidget()
        return hint

    def _dress_bars(self) -> None:
        """Each when it is first needed, since most never are."""
        for bar in (self.horizontalScrollBar(), self.verticalScrollBar()):
            if bar.maximum() and not bar.styleSheet():
                dress(bar)


def scrolling(content: QWidget | QLayout, *, sideways: bool = False) -> QScrollArea:
    area = _Scroller(content if isinstance(content, QWidget) else group(content))
    if not sideways:
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area


def settle_layouts() -> None:
    """A change of size climbs one widget per pass of the event loop, and each pass would be painted."""
    for _ in range(_DEEPEST):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


class Keyed(Generic[K, W]):
    """One widget per key in a layout of its own. Those that stay keep their focus.

    One that leaves with unsaved text in it is only hidden, and comes back with its key.
    """

    def __init__(self, layout: QLayout, make: Callable[[K], W]) -> None:
        self.layout = layout
        self.widgets: dict[K, W] = {}
        self._make = make
        self._waiting: dict[K, W] = {}

    def sync(self, keys: Iterable[K]) -> list[W]:
        """The widgets for these keys, in this order."""
        keys = list(keys)
        if keys != list(self.widgets):
            for widget in self.widgets.values():
                self.layout.removeWidget(widget)
            waiting, old = self._waiting, self._waiting | self.widgets
            self._waiting = {key: old[key] for key in old if key not in keys and unsaved_in(old[key])}
            self.widgets = {key: old[key] if key in old else self._make(key) for key in keys}
            for widget in self.widgets.values():
                self.layout.addWidget(widget)
            # Last, since a box that loses the focus saves its text, and that refreshes the page again.
            for key, widget in old.items():
                if key in self._waiting:
                    widget.hide()
                elif key not in keys:
                    discard(widget)
                elif key in waiting:
                    widget.show()
        return list(self.widgets.values())


class OnDemand(Generic[W]):
    """A widget that is seldom in sight, and so is not made until it is asked for.

    Its `place` goes in a column, or with `across` in a row.
    """

    def __init__(self, make: Callable[[], W], *, across: bool = False) -> None:
        self.place = row() if across else column()
        self.made: W | None = None
        self._make = make

    @property
    def widget(self) -> W:
        if self.made is None:
            self.made = self._make()
            self.made.hide()
            self.place.addWidget(self.made)
        return self.made

    @property
    def shown(self) -> W | None:
        return None if self.made is None or self.made.isHidden() else self.made

    def when(self, wanted: object) -> W | None:
        """The widget, if it is wanted now or has been made and may need putting away."""
        return self.widget if wanted else self.made


def _fill(
    layout: QBoxLayout, items: Iterable[Item], gap: int, margin: Margin, on: QWidget | None
) -> QBoxLayout:
    sides = (margin,) if isinstance(margin, int) else margin
    layout.setContentsMargins(*(sides * 4)[:4])
    layout.setSpacing(gap)
    if on is not None:
        on.setLayout(layout)
    for item in items:
        thing, share = item if isinstance(item, tuple) else (item, 0)
        if thing is None:
            layout.addStretch(1)
        elif isinstance(thing, int):
            layout.addSpacing(thing)
        elif isinstance(thing, QLayout):
            layout.addLayout(thing, share)
        else:
            layout.addWidget(thing, share)
    return layout
