"""The table screen turns the pages of what does not fit."""

from royaltable.core.timer import Timer
from royaltable.ui.frame.table_painter import TablePainter
from royaltable.ui.frame.table_screen import TableScreen
from tests.support.fakes import FrozenClock


class Letters(TablePainter):
    def paint(self, canvas, view):
        self.shown = canvas.page(view)

    def topic(self, view):
        return view[0]


def test_pages_go_round_and_start_again_only_with_a_new_topic(app):
    letters = Letters()
    screen = TableScreen("Letters", letters, "abc", Timer(FrozenClock()))

    def after(step, *given):
        step(*given)
        screen.for_tv()
        return letters.shown

    assert after(screen.update) == "a"
    look = screen.look
    assert [after(screen.turn_page) for _ in range(4)] == ["b", "c", "a", "b"]
    assert screen.look != look
    assert after(screen.present, "ade", "", ()) == "d"
    assert after(screen.present, "xy", "", ()) == "x"
    after(screen.present, "z", "", ())
    look = screen.look
    assert (after(screen.turn_page), screen.look) == ("z", look)
    screen.close()
