import re
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter

from royaltable.core.text import figure
from royaltable.games.royal_heart.commands.moments import JotNote
from royaltable.games.royal_heart.commands.preparing import NamePrincess
from royaltable.games.royal_heart.setting import Charm, Event, Scene, Suitor
from royaltable.games.royal_heart.state import Answer, Court, HouseRules, Played, Seat, World
from royaltable.games.royal_heart.view import table_view
from royaltable.storage.settings.library import BUILT_IN, read_setting
from royaltable.ui.games.royal_heart.print import cards
from royaltable.ui.games.royal_heart.print.cards import Casting, scene_cards, suitor_cards
from royaltable.ui.games.royal_heart.print.princess_sheet import princess_sheet
from royaltable.ui.games.royal_heart.print.proclamation import proclamation
from royaltable.ui.games.royal_heart.print.rules_sheet import rules_sheet
from royaltable.ui.kit.printing import MARGIN, PAPERS, Printout, draw_page, page_size, save_pdf
from tests.games.royal_heart import example
from tests.support.app import dialog, pick
from tests.support.bots import new_session

pytestmark = pytest.mark.usefixtures("preferences")

NAMES = ["Wolfeschlegelsteinhausenbergerdorff Snr.", "山田太郎", "Екатерина", "<b>Bo</b>", "Tom & Jerry"]
# Noon, so that it is the same day nearly everywhere.
MIDSUMMER_2026 = 1_782_043_200


class Reader(QPainter):
    """Paints as usual, and notes each line of text with its place on the page."""

    def __init__(self, image):
        super().__init__(image)
        self.lines = []

    def drawText(self, start, text):
        super().drawText(start, text)
        metrics = QFontMetricsF(self.font())
        place = QRectF(0, -metrics.capHeight(), metrics.horizontalAdvance(text), metrics.capHeight())
        self.lines.append((text, self.transform().mapRect(place.translated(start))))


def draw(pages, number, paper):
    image = QImage(page_size(paper).toSize(), QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    reader = Reader(image)
    try:
        draw_page(reader, Printout("Test", pages, "#e8688a"), number, paper, image.width())
    finally:
        reader.end()
    return image, reader.lines


def squeezed(text):
    return "".join(text.split())


def read(pages, paper="A4"):
    """All the text, without spaces, having made sure that none of it overlaps or leaves the margins."""
    found = []
    for number in range(len(pages)):
        image, lines = draw(pages, number, paper)
        room = QRectF(image.rect()).adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
        assert [text for text, place in lines if text and not room.contains(place)] == []
        assert [
            (one[0], other[0]) for one, other in combinations(lines, 2) if one[1].intersects(other[1])
        ] == []
        found += [text for text, _ in lines]
    return squeezed("".join(found))


def ending(names, scenes=("The Masked Ball",), affection=(9, 4, 2, 0, -3), epilogue=""):
    seats = [
        Seat(
            id=f"p{place}",
            name=name,
            suitor=Suitor(name=f"Sir {name}", if_he_wins=epilogue),
            affection=affection[place],
        )
        for place, name in enumerate(names)
    ]
    played = [Played(name=name, affection={}) for name in scenes]
    virtues = {"independence": 1, "intelligence": 2, "purity": 3}
    world = World(name="Gothic")
    return table_view(
        Court(
            phase="over",
            winner="p0",
            princess="Μαρία",
            revealed=[seat.id for seat in reversed(seats)],
            players=seats,
            played=played,
            virtues=virtues,
            world=world,
        )
    )


@pytest.mark.parametrize("name", ["court", "gothic", "shogun"])
def test_our_cards_are_whole_and_two_to_a_page(name):
    setting = read_setting(BUILT_IN / f"{name}.toml")
    suitors = suitor_cards([Casting(suitor, "Ann") for suitor in setting.suitors], 9)
    scenes = scene_cards(setting.scenes, 8)
    assert (len(suitors), len(scenes)) == (len(setting.suitors), (len(setting.scenes) + 1) // 2)
    text, wanted = read(suitors + scenes), ["played by Ann"]
    for suitor in setting.suitors:
        wanted += [suitor.name, suitor.description, *suitor.questions, f"{suitor.virtues.suave}Suave"]
        wanted += [f"{charm.dice}{charm.label}{charm.text}" for charm in suitor.charms + suitor.spare_charms]
    for scene in setting.scenes:
        wanted += [scene.name, scene.description, scene.ends, scene.rule, scene.special]
        wanted += [f"{e.dice}{e.label}{e.test.title() + 'test' if e.test else ''}" for e in scene.events]
        wanted += [part for event in scene.events for part in (event.text, event.passed, event.failed)]
    assert [part for part in wanted if squeezed(part) not in text] == []


@pytest.mark.parametrize("paper", PAPERS)
def test_long_text_carries_over_and_none_is_lost(paper):
    made = []

    def prose(words):
        made.extend(f"w{len(made)}x" for _ in range(words))
        return " ".join(made[-words:])

    charms = [Charm(label=prose(6), text=prose(90), dice=99) for _ in range(9)]
    suitor = Suitor(name=prose(30), description=prose(300), questions=[prose(200)], charms=charms)
    events = [Event(label=prose(6), text=prose(200), test="suave", winner_only=True)]
    scene = Scene(name=prose(9), description=prose(400), ends=prose(60), special=prose(60), events=events)
    view = ending([prose(5), prose(5)], [prose(40) for _ in range(20)])
    printouts = (
        suitor_cards([Casting(suitor, prose(8), [Answer(question=prose(9), answer=prose(300))])]),
        scene_cards([scene]),
        proclamation(view, MIDSUMMER_2026),
    )
    assert len(printouts[0]) > 1
    assert len(printouts[2]) > 1
    text = "".join(read(pages, paper) for pages in printouts)
    assert [word for word in made if word not in text] == []


@pytest.mark.parametrize("paper", PAPERS)
def test_the_proclamation_names_everyone(paper):
    pages = proclamation(ending(NAMES, epilogue="He reigns damply."), MIDSUMMER_2026)
    assert len(pages) == 1
    text = read(pages, paper)
    for part in (
        f"as played by {NAMES[0]}",
        "Affection of 9 had no equal",
        "He reigns damply.",
        "Μαρία",
        "(Tom & Jerry), Affection −3",
        *NAMES,
    ):
        assert squeezed(part) in text
    assert "TheMaskedBall" in text
    assert "2026" in text


def test_the_proclamation_admits_to_a_tie():
    assert "wasequalled" in read(proclamation(ending(["Ann", "Bo"], affection=(4, 4)), MIDSUMMER_2026))


@pytest.mark.parametrize("paper", PAPERS)
def test_the_rules_sheet_is_one_page_with_the_house_rules(paper):
    changed = HouseRules(affection="latest", floor=True, open_scores=True, duels=True)
    assert len(rules_sheet(changed)) == 1
    usual, house = read(rules_sheet(HouseRules()), paper), read(rules_sheet(changed), paper)
    for rule in (
        "You name a Virtue",
        "he wins a tie",
        "never less than 0",
        "the last Scene decides",
        "Everyone may see",
    ):
        assert squeezed(rule) in house
        assert squeezed(rule) not in usual
    assert "GeneFreak" in usual


def test_a_card_has_the_typed_answers_even_to_a_question_that_was_struck():
    answers = [Answer(question="Why?", answer="<b>Because</b>"), Answer(question="Who?", answer="Mother")]
    text = read(suitor_cards([Casting(Suitor(name="Newt", questions=["How?", "Why?"]), "Ann", answers)]))
    assert "How?Why?<b>Because</b>Who?Mother" in text


def test_there_is_a_tick_box_for_each_time_that_dice_can_be_earned(monkeypatch):
    drawn = []
    monkeypatch.setattr(cards, "tick_boxes", lambda count, *_: drawn.append(count))
    suitor = Suitor(name="Newt", charms=[Charm(label="Hop")], spare_charms=[Charm(label="Skip")])
    scene = Scene(name="Pond", events=[Event(label="Dive"), Event(label="First in", winner_only=True)])
    read(suitor_cards([Casting(suitor)], scenes=7) + scene_cards([scene], suitors=3))
    assert drawn == [7, 7, 3, 1]


@pytest.mark.parametrize("paper", PAPERS)
def test_the_princess_has_her_secrets_answers_and_scores_on_one_page(paper):
    session = new_session("royal-heart")
    example.play(session)
    session.do(NamePrincess(name="Wilhelmina the Last"))
    session.do(JotNote(text="He ate the fan."))
    court = session.state
    pages = princess_sheet(court)
    assert len(pages) == 1
    wanted = [
        "Wilhelmina the Last",
        "He ate the fan.",
        "2 Purity",
        *example.ANSWERS,
        *(planned.scene.name for planned in court.planned),
    ]
    wanted.append("Court Jester (Ann)" + "".join(figure(scene.affection["p1"]) for scene in court.played))
    text = read(pages, paper)
    assert [part for part in wanted if squeezed(part) not in text] == []


def test_her_sheet_can_be_printed_before_anything_is_chosen(app):
    window = app.play("royal-heart")
    pick(window, "The Princess's sheet")
    assert "The Princess's sheet" in dialog(window).windowTitle()
    assert "AffectionaftereachScene12345" in read(princess_sheet(window.session.state))


def everything():
    court = read_setting(BUILT_IN / "court.toml")
    cards = suitor_cards([Casting(suitor) for suitor in court.suitors[:1]]) + scene_cards(court.scenes[:2])
    return cards + rules_sheet(HouseRules()) + proclamation(ending(NAMES), MIDSUMMER_2026)


def test_no_page_is_a_tenth_covered_in_ink():
    pages = everything()
    for number in range(len(pages)):
        grey = draw(pages, number, "A4")[0].convertToFormat(QImage.Format.Format_Grayscale8)
        assert 0.01 < 1 - sum(grey.constBits()) / (255 * grey.sizeInBytes()) < 0.1


@pytest.mark.parametrize(("paper", "size"), [("A4", (595, 842)), ("Letter", (612, 792))])
def test_a_pdf_has_every_page_at_the_papers_size(tmp_path, paper, size):
    save_pdf(Printout("Cards", everything(), "#e8688a"), paper, tmp_path / "cards.pdf")
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)", (tmp_path / "cards.pdf").read_bytes())
    assert [(float(width), float(height)) for width, height in boxes] == [size] * 4
