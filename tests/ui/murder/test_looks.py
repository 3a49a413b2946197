from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QScrollArea

from royaltable.games.murder.commands.gun import ShowGun
from royaltable.games.murder.terms import FEWEST, MOST
from royaltable.ui.frame.table_canvas import NEWS
from royaltable.ui.games.murder import printout
from royaltable.ui.games.murder.table.ring import ring
from royaltable.ui.kit import printing, theme
from royaltable.ui.kit.paint.canvas import Canvas
from royaltable.ui.kit.paint.type import Type, fit, text_width
from royaltable.ui.kit.widgets.label import Label
from tests.games.murder.party import NAMES, Party
from tests.support.app import click, dialog, fits, photograph, press, settle, words
from tests.support.fitting import drawn
from tests.ui.murder.host import Host

HOSTILE = ["W" * 40, "<b>Bo</b>", "Tom & Jerry", "عبد الرحمن", "*Di* {name} 🎩", "../CON"]


@pytest.mark.parametrize(("width", "height"), [(400, 340), (690, 550), (1000, 550), (1184, 486), (1640, 910)])
def test_seats_stay_inside_and_never_overlap(width, height):
    room = QRectF(-0.01, -0.01, width + 0.02, height + 0.02)
    for count in range(1, MOST + 1):
        seats = ring(width, height, count, 1.36).seats
        assert len(seats) == count
        assert all(room.contains(seat) for seat in seats)
        assert not any(one.intersects(other) for one, other in combinations(seats, 2))


@pytest.mark.parametrize("medium", ["screen", "paper"])
@pytest.mark.parametrize(
    ("names", "look"), [(HOSTILE[:3], "dark"), (HOSTILE + NAMES[6:], "light")], ids=["3", "16"]
)
def test_every_screen_fits_with_hostile_names(app, names, look, medium):
    app.preferences.theme = look
    theme.apply(app.preferences)
    party = Party(names, names[0], names[1], medium)
    host, seen = Host(app, party), set()
    table = app.table(host.window)

    def check():
        if (phase := party.view.phase) not in seen:
            seen.add(phase)
            assert fits(host.window), phase
            photograph(host.window, f"murder-{len(names)}-{medium}-{phase}")
            photograph(table, f"murder-{len(names)}-{medium}-{phase}-table")

    check()
    party.session.listeners.append(check)
    party.draw()
    if len(names) > 3:
        party.round(note=names[3])
    party.round(note=names[1], shot=names[2])
    assert {"seat", "draw", "speak", "write", "gun", "aftermath", "over"} <= seen
    assert f"Knife: {names[0]}. Gun: <b>Bo</b>." in words(host.panel)


def test_nothing_is_cut_off_at_the_largest_text_size(app):
    app.preferences.text_size = 150
    theme.apply(app.preferences)
    host = Host(app, Party(NAMES))
    (panel,) = host.panel.findChildren(QScrollArea)
    assert panel.widget().width() <= panel.viewport().width()
    host.party.draw().do(ShowGun(player=host.party.id("Cy")))
    press(host.window, "Ctrl+Z")
    assert fits(host.window)
    assert not [label.text() for label in host.panel.page.findChildren(Label) if label.elided]


@pytest.mark.parametrize("players", [FEWEST, MOST])
def test_the_sheet_has_one_knife_one_gun_and_slips_of_one_size(qapp, monkeypatch, players):
    pictures, cut = [], []
    monkeypatch.setattr(Canvas, "picture", lambda canvas, rect, name, ink: pictures.append(name))
    monkeypatch.setattr(printout, "_cut_and_fold", lambda canvas, cell: cut.append(cell.size().toTuple()))
    image = QImage(600, 850, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        printing.draw_page(painter, printing.Printout("", printout.pages(NAMES[:players]), ""), 0, "A4", 600)
    assert pictures == ["murder/knife", "murder/gun", *["murder/bystander"] * (players - 2)]
    assert (len(cut), len(set(cut))) == (players, 1)


def test_the_slips_are_saved_as_a_pdf(app, monkeypatch, tmp_path):
    path = tmp_path / "slips.pdf"
    monkeypatch.setattr(printing, "path_to_save", lambda *details: path)
    window = app.play(Party(NAMES, medium="paper").session)
    press(window, "Ctrl+P")
    assert "Page 1 of 9" in words(dialog(window))
    click(dialog(window), "Save as PDF")
    assert path.read_bytes().startswith(b"%PDF")
    assert "Saved as “slips.pdf”." in words(window)


def test_long_names_are_whole_on_the_table_screen(app):
    names = ["Christopher Montgomery", "Christopher Montague", "Bartholomew Featherstonehaugh", "Di", "Ed"]
    party = Party(names, names[2], names[0])
    table, cut = app.table(Host(app, party).window), []

    def check():
        found = drawn(table)
        assert names[2] in found
        cut.extend(text for text, (_, whole) in found.items() if not whole)

    party.draw().do(ShowGun(player=party.id(names[0])))
    check()
    party.round(note=names[1], shot=names[2])
    check()
    assert cut == []


def test_a_cut_name_gains_no_space_at_its_hyphen(app):
    style = Type(13)
    run = fit("Anastasia Wolkenstein-Rodeneggenberg", style, int(text_width("Wolkenstein-Rode…", style)), 2)
    assert run.lines[1][0].startswith("Wolkenstein-R")


def test_the_foot_does_not_repeat_a_death(app):
    party = Party(NAMES[:6], NAMES[0], NAMES[1]).draw()
    table, feet = app.table(Host(app, party).window), {}

    def look():
        settle()
        foot = table.grab().toImage().scaled(1280, 720).copy(NEWS.toRect())
        blank = all(foot.pixelColor(x, 20).lightness() < 80 for x in range(200))
        feet[bool(party.view.read_aloud)] = blank

    party.session.listeners.append(look)
    party.round(note=NAMES[3])
    assert feet == {True: True, False: False}


@pytest.mark.parametrize("players", [8, MOST])
def test_the_whole_story_and_every_standing_can_be_read_from_across_the_room(app, players):
    names = [*NAMES[: players - 1], "Bartholomew Featherstonehaugh"]
    party = Party(names, names[0], names[1]).draw()
    for victim in names[2:7]:
        party.round(note=victim)
    party.round(shot=names[0])
    table, seen = app.table(Host(app, party).window), {}
    for page in range(4):
        seen |= drawn(table)
        photograph(table, f"murder-standings-{players}-{page}")
        table.turn_page()
    assert {*names, "Round 1", "Round 6", "won 1 of 1"} <= set(seen)
    assert [text for text, (size, whole) in seen.items() if size < 20 or not whole] == []
