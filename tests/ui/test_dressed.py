"""The widgets that Qt paints for us, or in part: boxes, drop-down lists, menus and the help."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QTextTable
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QStyleOptionComboBox

from royaltable.ui.kit import theme
from royaltable.ui.kit.help import MarkdownPage
from royaltable.ui.kit.widgets.choices import Select
from tests.support.app import click, dialog, pick, pixels, press, settle
from tests.support.bots import example


@pytest.fixture
def window(app):
    return app.play(example("bennies"))


def opened(window, options):
    box = Select("Whom", dict(enumerate(options)), print)
    box.setParent(window)
    box.setGeometry(40, 40, 120, 30)
    box.show()
    click(box)
    return box.view()


@pytest.mark.parametrize(("count", "scrolls"), [(16, False), (17, True)])
def test_a_long_list_has_a_scroll_bar_and_room_for_each_option(window, count, scrolls):
    view = opened(window, [f"Bandit of the long and winding road {n}" for n in range(count)])
    assert view.verticalScrollBar().isVisible() == scrolls
    assert view.viewport().width() >= view.sizeHintForColumn(0) > 120
    QTest.keyClick(view, Qt.Key.Key_Escape)


def test_a_list_is_never_wider_than_its_window(window):
    view = opened(window, ["W" * 400])
    assert view.width() <= window.width()
    QTest.keyClick(view, Qt.Key.Key_Escape)


def test_a_menu_is_placed_by_the_height_that_it_will_have(window):
    bar = window.menuBar()
    for title in bar.actions():
        expected = title.menu().sizeHint().height()
        QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.actionGeometry(title).center())
        settle()
        assert QApplication.activePopupWidget() is title.menu()
        # An entry that is disabled as it opens is in italics, which may be a pixel taller.
        assert title.menu().height() == pytest.approx(expected, abs=len(title.menu().actions()))
        title.menu().close()


def test_open_help_follows_the_theme_and_the_text_size(window):
    pick(window, "Dark")
    press(window, "F1")
    page = dialog(window).findChild(MarkdownPage)

    def heading():
        return page.document().begin().begin().fragment().charFormat().font().pixelSize()

    before = heading()
    pick(window, "Light")
    pick(window, "150%")
    table = next(each for each in page.document().rootFrame().childFrames() if isinstance(each, QTextTable))
    assert heading() == round(before * 1.5)
    assert table.format().borderBrush().color() == theme.colours(page)["line"]


@pytest.mark.parametrize("size", ["100%", "150%"])
def test_a_closed_list_says_when_its_words_are_cut(window, size):
    pick(window, size)
    box = Select("Whom", {0: "Bo", 1: "Bandit of the long and winding road"}, print)
    box.setParent(window)
    box.setGeometry(40, 40, 120, 30)
    box.show()
    option, style = QStyleOptionComboBox(), box.style()
    for value, start, end in ((0, "Bo", "Bo"), (1, "Ban", "…")):
        box.set(value)
        box.initStyleOption(option)
        room = style.subControlRect(
            style.ComplexControl.CC_ComboBox, option, style.SubControl.SC_ComboBoxEditField, box
        )
        assert option.currentText.startswith(start)
        assert option.currentText.endswith(end)
        assert box.fontMetrics().horizontalAdvance(option.currentText) <= room.width() - 2


@pytest.mark.parametrize("look", ["Dark", "Light"])
def test_a_box_and_its_menu_follow_the_theme(window, look):
    box = window.side.tray.entry
    pick(window, look)
    tones, picture = theme.colours(box), pixels(box)
    assert [picture.pixelColor(box.width() - 20, y) for y in (0, 3)] == [tones["line"], tones["window"]]
    assert box.palette().text().color() == tones["text"]
    spot = box.rect().center()
    for place, edge in ((box.mapTo(window, spot), "muted"), (QPoint(5, 200), "line")):
        QTest.mouseMove(window.windowHandle(), place)
        settle()
        on_screen = window.screen().grabWindow(window.winId()).toImage()
        assert on_screen.pixelColor(box.mapTo(window, QPoint(spot.x(), 0))) == tones[edge]
    QApplication.sendEvent(
        box, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, spot, box.mapToGlobal(spot))
    )
    menu = QApplication.activePopupWidget()
    assert pixels(menu).pixelColor(2, 2) == tones["card"]
    menu.close()


def test_text_that_overflows_its_box_is_its_tooltip_until_it_changes(window):
    box = window.side.log.search
    box.setText("<b>The Bishop</b> is not really dead, and never was")
    QTest.mouseMove(window.windowHandle(), box.mapTo(window, box.rect().center()))
    assert "&lt;b&gt;The Bishop&lt;/b&gt; is not really dead, and never was" in box.toolTip()
    press(window, "H")
    assert (box.text(), box.toolTip()) == ("", "")
