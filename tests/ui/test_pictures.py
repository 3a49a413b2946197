import struct
import zlib

import pytest
from PySide6.QtCore import QBuffer, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage, QImageReader

from royaltable.games.registry import GAMES
from royaltable.ui.frame.bars import Header
from royaltable.ui.frame.picture_reader import read_bytes
from royaltable.ui.kit.widgets.button import Button
from tests.support.app import click, find, find_all, pick, pixels, press, settle, words

GIF = b"GIF89a\1\0\1\0\x80\0\0\xff\0\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"


def red(width=300, height=400):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor("red"))
    return image


def encoded(kind, image=None):
    if kind == "gif":
        return GIF
    buffer = QBuffer()
    assert (image or red()).save(buffer, kind)
    return bytes(buffer.data().data())


def claiming(width, height):
    png = encoded("png")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def shows_red(window):
    """From top to bottom, with black at the sides."""
    shot = pixels(window.table.screen)
    middle = [shot.pixelColor(shot.width() // 2, y) for y in (0, shot.height() - 1)]
    return all(c.red() > 240 and c.green() < 20 for c in middle) and shot.pixelColor(2, 200) == QColor(
        "black"
    )


@pytest.fixture
def window(app, qapp):
    window = app.play("bennies")
    window.body.setFocus()
    yield window
    qapp.clipboard().clear()


@pytest.fixture
def show(window, tmp_path, chosen_file):
    def show(data):
        (tmp_path / "map.png").write_bytes(data)
        chosen_file(tmp_path / "map.png")
        pick(window, "Show a picture")

    return show


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp", "gif", "bmp"])
def test_a_picture_fills_the_table_screen_until_it_is_dismissed(window, show, kind):
    assert not find_all(window, "Dismiss picture")
    show(encoded(kind))
    press(window, "H", "P", "P", "Shift+P")
    assert shows_red(window)
    click(window, "Dismiss picture")
    assert not shows_red(window)
    assert not find_all(window, "Dismiss picture")


def test_a_pasted_picture_waits_behind_a_blackout(qapp, window):
    qapp.clipboard().setImage(red())
    press(window, "T")
    press(window, "B")
    pick(window, "Paste a picture")
    assert not shows_red(window)
    assert "blacked out" in words(window)
    press(window, "B")
    assert shows_red(window)


def test_ctrl_v_pastes_text_in_a_box_and_a_picture_elsewhere(qapp, window):
    qapp.clipboard().setText("2d6")
    window.body.setFocus()
    press(window, "Ctrl+V")
    assert "There is no picture to paste" in words(window)
    press(window, "D", "Ctrl+V")
    assert (window.focusWidget().text(), window.table.screen) == ("2d6", None)
    qapp.clipboard().setImage(red())
    window.body.setFocus()
    press(window, "Ctrl+V")
    assert shows_red(window)
    press(window, "T")
    assert not find_all(window, "Dismiss picture")


@pytest.mark.parametrize("on_the_table", [False, True])
def test_a_dropped_file_is_shown_and_never_moved(app, qapp, window, tmp_path, on_the_table):
    red().save(str(tmp_path / "the keep.png"))
    mime, target = QMimeData(), app.table(window) if on_the_table else window
    mime.setUrls([QUrl.fromLocalFile(tmp_path / "the keep.png")])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    rest = (actions, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
    drop = QDropEvent(QPointF(9, 60), *rest)
    for event in (QDragEnterEvent(QPointF(9, 60), *rest), drop):
        qapp.sendEvent(target.windowHandle(), event)
    settle()
    assert shows_red(window)
    assert drop.dropAction() == Qt.DropAction.CopyAction
    assert find(window, "Dismiss picture").isVisible()


REFUSED = {
    "empty": (lambda: b"", "map.png is not a PNG, JPEG, WebP, GIF or BMP picture."),
    "svg": (lambda: b"<svg/>", "is not a PNG"),
    "heavy": (lambda: encoded("png") + bytes(50 * 10**6), "map.png is too large: over 50 MB."),
    "vast": (lambda: claiming(30_000, 20_000), "30000 × 20000 is over 50 million pixels."),
    **{
        f"cut {kind}": (lambda kind=kind: encoded(kind)[:-20], "map.png is damaged")
        for kind in ("png", "jpeg", "webp", "gif", "bmp")
    },
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_picture_is_refused_undecoded_and_the_last_one_stays(window, show, monkeypatch, case):
    make, refusal = REFUSED[case]
    show(encoded("png"))
    monkeypatch.setattr(QImageReader, "read", lambda reader: pytest.fail("It was decoded."))
    show(make())
    assert refusal in words(window)
    assert shows_red(window)


@pytest.mark.qt_log_ignore("libpng", extend=True)
def test_a_picture_that_is_damaged_inside_is_refused(window, show):
    png = encoded("png")
    show(png[:100] + bytes(60) + png[160:])
    assert "map.png is damaged" in words(window)
    assert window.table.screen is None


def test_no_more_is_kept_than_a_tv_can_show(qapp):
    assert read_bytes(encoded("png", red(7680, 100)), "map").size().toTuple() == (3840, 50)


def test_a_timer_in_use_shows_over_the_picture(app, window, show):
    screen = app.table(window)
    show(encoded("png", red(1280, 720)))
    plain, look = pixels(screen), screen.look
    assert plain.pixelColor(1100, 60) == QColor("red")
    press(window, "P")
    assert pixels(screen).pixelColor(1100, 60) != QColor("red")
    assert screen.look != look
    assert screen.leaves_timer_to_tv
    press(window, "Shift+P")
    assert pixels(screen) == plain


@pytest.mark.parametrize("game", GAMES)
def test_the_top_bar_drops_words_and_never_cuts_them(app, game, tmp_path, chosen_file):
    window = app.play(game)
    red().save(str(tmp_path / "map.png"))
    chosen_file(tmp_path / "map.png")
    pick(window, "Show a picture")
    buttons = window.findChild(Header).findChildren(Button)
    for width in (1024, 1100, 1180, 1280, 1900):
        window.resize(width, 720)
        settle()
        assert [button.text() for button in buttons if button.isVisible() and button.elided] == []
    assert not find(window, "Undo").icon_only
