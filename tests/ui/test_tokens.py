import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from royaltable.ui.kit.paint.canvas import Canvas
from royaltable.ui.kit.paint.colours import HOUSE_ACCENT, palette
from royaltable.ui.kit.widgets.tokens import paint_tokens


@pytest.mark.parametrize("token", ["chip", "coin"])
def test_every_pile_stays_in_its_place_and_up_to_a_dozen_can_be_told_apart(qapp, token):
    def drawn(count):
        image = QImage(240, 100, QImage.Format.Format_ARGB32)
        image.fill(0)
        with QPainter(image) as painter:
            paint_tokens(
                Canvas(painter, palette(True, HOUSE_ACCENT)), QRectF(20, 20, 200, 60), count, 60, token
            )
        assert not any(image.pixel(x, 50) for x in (*range(19), *range(221, 240)))
        return bytes(image.constBits())

    pictures = [drawn(count) for count in range(100)]
    assert len(set(pictures[:13])) == 13
