from tests.support.app import click, find, find_all, press, type_into, words


def typed(app, text, enter):
    window = app.play("bennies")
    window.body.setFocus()
    press(window, "D")
    type_into(window, "Dice to roll", text, enter)
    return window


def test_a_doubtful_roll_is_made_as_typed_and_one_click_takes_its_likely_meaning(app):
    window = typed(app, "3d6<=12", enter=True)
    assert window.session.log.public()[-1].startswith("Rolled 3d6<=12: 3 successes")
    assert "This tests each die" in words(window)
    click(window, "Roll {3d6}<=12")
    assert window.session.log.public()[-1].startswith("Rolled {3d6}<=12: ")
    assert not find_all(window, "Roll {3d6}")


def test_six_separate_rolls_keep_their_label(app):
    window = typed(app, "/r 6x4d6kh3 # stats", enter=False)
    click(window, "Roll 4d6kh3 # stats, 6 times")
    assert [line.partition(":")[0] for line in window.session.log.public()] == ["Rolled 4d6kh3 # stats"] * 6


def test_a_labelled_roll_is_left_with_its_dice_in_sight(app):
    box = find(typed(app, "1d8+2 fire damage from the left", enter=True), "Dice to roll")
    assert (box.cursorPosition(), box.selectedText()) == (0, box.text())
