"""The SVG files in resources/icons, by names such as "ui/undo" and "emblems/murder"."""

from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from royaltable.paths import RESOURCES

ICONS = RESOURCES / "icons"


@lru_cache(maxsize=256)
def drawing(name: str, colour: str) -> QSvgRenderer:
    renderer = QSvgRenderer((ICONS / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode()))
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    return renderer


def window_icon() -> QIcon:
    pixmap = QPixmap(128, 128)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        drawing("app", "black").render(painter)
    return QIcon(pixmap)
