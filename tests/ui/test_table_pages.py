from tests.support.app import pixels, press
from tests.support.bots import example


def test_the_host_turns_the_table_screens_page_with_one_key(app):
    window = app.play(example("royal-heart"))
    window.host.timer.pause()
    table = app.table(window)
    first = pixels(table)
    press(window, ".")
    assert pixels(table) != first
    press(window, *"." * (table.most_pages - 1))
    assert pixels(table) == first
