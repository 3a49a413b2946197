"""The page, on the real server, with screens that each test makes up."""

import json
import re
import time

import pytest

from royaltable.errors import Refused
from royaltable.messages import msg
from royaltable.paths import RESOURCES
from royaltable.phones import blocks
from royaltable.phones.blocks import Box, Button, Card, Choices, Fold, Heading, Offer, Screen, Tab, Text
from royaltable.phones.page_words import PAGE_WORDS
from royaltable.phones.screens import registry
from royaltable.ui.kit.paint.colours import palette
from tests.browser import screens
from tests.support.app import settle
from tests.support.bots import new_session

HOSTILE = "<img src=x onerror=f()>"


class Host:
    def __init__(self, app):
        self.session, self.done = new_session("bennies"), []
        # The server tells a screen's age by the real clock.
        self.session.clock.uptime = time.monotonic()
        self.screen = lambda: Screen("Test", [Tab("Now", [Heading("Seated")])])
        self.window = app.play(self.session)
        self.link = app.phones(self.window)

    def show(self, *shown, foot=(), call=""):
        self.draw(lambda: Screen("Test", [Tab("Now", shown, foot, key="now")], call=call))

    def draw(self, screen):
        self.screen = screen
        self.session.note(msg("Something happened."))

    def offer(self, name, **inputs):
        """Notes in `done` each time that it is taken."""
        return Offer(inputs=inputs, then=lambda given: self.done.append((name, *given.values())), about=name)


@pytest.fixture
def host(app, monkeypatch):
    monkeypatch.setitem(registry.PHONE_SCREENS, "bennies", lambda: lambda seat: made.screen())
    made = Host(app)
    return made


def join(phone, name="Ada"):
    phone.type("Your name", name)
    phone.tap("Join")
    phone.sees("Seated")
    return phone


@pytest.fixture
def ada(host, phone):
    return join(phone(host.link))


def test_every_kind_of_block_is_drawn_and_fits(host, ada):
    kinds = set()
    host.session.timer.start()
    for screen in screens.ALL:
        host.draw(screen)
        ada.sees(screen().kicker)
        ada.photograph(f"page-{screen.__name__}")
        kinds |= set(re.findall(r"(\w+)\(key=", repr(screen())))
        if "Hold to see your slip" in ada.controls:
            with ada.holding("Hold to see"):
                ada.photograph(f"page-{screen.__name__}-held", widths=[390])
    every = {
        name
        for name, kind in vars(blocks).items()
        if isinstance(kind, type) and issubclass(kind, blocks.Block)
    }
    assert kinds == every - {"Block", "Input", "Control"}


def test_the_dice_and_the_rules_are_under_more(ada):
    ada.tap("More")
    ada.tap("Roll dice")
    ada.type("Or type a roll", "3d1+4\n")
    ada.until(lambda: ada.evaluate("document.querySelector('.output .total')?.textContent") == "7")
    assert ada.value("Or type a roll") == ""
    ada.sees("Ada rolled")
    ada.photograph("page-more")
    assert "Soak" not in ada.words
    ada.tap("The rules")
    ada.sees("Soak")


def test_markup_stays_text(host, phone):
    ada = join(phone(host.link), HOSTILE)
    shown = [Heading(HOSTILE), Text(HOSTILE), Card(HOSTILE, HOSTILE, HOSTILE), Button(HOSTILE), Fold(HOSTILE)]
    host.show(*shown, Choices(HOSTILE, [(0, HOSTILE)], key="c"), Box(HOSTILE, HOSTILE, key=HOSTILE))
    ada.until(lambda: ada.words.count(HOSTILE) == 10)
    stranger = phone(host.link)
    assert HOSTILE in stranger.controls
    stranger.photograph("page-lobby")
    assert ada.evaluate("document.images.length") == stranger.evaluate("document.images.length") == 0


def test_typing_focus_picks_and_folds_survive_an_update(host, ada):
    box, fold = Box("Aspect", key="box"), Fold("Stunts", [Text("Squall")], key="fold")
    host.show(Choices("Who", [(1, "Bo"), (2, "Cy")], key="who"), fold, box)
    ada.tap("Cy")
    ada.tap("Stunts")
    ada.type("Aspect", "Storm ")
    host.show(box, Heading("News"), fold, Choices("Who", [(2, "Cy"), (3, "Di")], key="who"))
    ada.sees("News")
    ada.keys("Witch")
    assert (ada.value("Aspect"), ada.picked) == ("Storm Witch", ["Cy"])
    assert "Squall" in ada.words


def test_the_tab_and_its_scroll_stay_until_the_player_is_called(host, ada):
    lines = [Text(f"Line {number}") for number in range(60)]
    host.show(*lines, Button("Last", offer=host.offer("last")))
    ada.tap("Last")
    scrolled = "document.querySelector('.body').scrollTop"
    far = ada.evaluate(scrolled)
    ada.tap("More")
    host.show(*lines, Button("Changed"))
    ada.until(lambda: ada.evaluate("document.body.textContent.includes('Changed')"))
    assert "Line 1" not in ada.words
    ada.tap("Now")
    assert ada.evaluate(scrolled) == far > 0
    ada.tap("More")
    host.show(Heading("Your turn"), *lines, call="turn")
    ada.sees("Your turn")
    assert ada.evaluate(scrolled) == 0


def test_a_box_saves_when_typing_pauses_and_before_a_button_acts(host, ada):
    box = Box("Aspect", key="box")
    box.offer = host.offer("save", text=box)
    host.show(box, foot=[Button("Done", offer=host.offer("done"))])
    ada.type("Aspect", "Storm")
    ada.until(lambda: host.done[-1:] == [("save", "Storm")])
    ada.settle()
    ada.keys(" Witch")
    ada.tap("Done")
    assert host.done[-2:] == [("save", "Storm Witch"), ("done",)]


def test_words_typed_during_a_save_still_arrive_before_the_button(host, ada):
    box = Box("Aspect", key="box")
    box.offer = host.offer("save", text=box)
    host.show(box, foot=[Button("Done", offer=host.offer("done"))])
    ada.aim("Done")
    ada.evaluate(
        """(async () => {
            const field = document.querySelector(".box input");
            for (const words of ["Storm", "Storm Witch"]) {
                field.value = words;
                for (const kind of ["input", "blur"]) field.dispatchEvent(new Event(kind));
                await new Promise(setTimeout);
            }
            document.querySelector(".foot .button").click();
        })()"""
    )
    ada.until(lambda: ("done",) in host.done)
    assert host.done == [("save", "Storm"), ("save", "Storm Witch"), ("done",)]


def test_refused_text_stays_with_the_reason(host, ada):
    def refuse(_):
        raise Refused(msg("That is too long."))

    box = Box("Aspect", "Old", key="box")
    box.offer = Offer(inputs={"text": box}, then=refuse)
    host.show(box)
    ada.type("Aspect", "Far too long\n")
    ada.sees("That is too long.")
    host.show(box, Text("Later"))
    ada.sees("Later")
    assert ada.value("Aspect") == "Far too long"


def test_a_choice_is_sent_with_its_button_or_at_once(host, ada):
    who, mood = (
        Choices("Who", [("b", "Bo"), ("c", "Cy")], key="who"),
        Choices("Mood", [(7, "Glad")], key="mood"),
    )
    mood.offer = host.offer("mood", mood=mood)
    host.show(who, mood, foot=[Button("Fold it", offer=host.offer("fold", who=who))])
    ada.tap("Fold it")
    ada.sees("Pick one first.")
    for name in ("Cy", "Fold it", "Glad"):
        ada.tap(name)
    assert host.done == [("fold", "c"), ("mood", 7)]


def test_a_double_tap_does_nothing_twice_and_confirms_nothing(host, ada):
    again = host.offer("roll")
    again.lasting = True
    host.show(Button("Roll", offer=again), Button("Leave", confirm="Sure?", offer=host.offer("leave")))
    ada.double_tap("Roll")
    ada.double_tap("Leave")
    assert host.done == [("roll",)]
    ada.tap("Sure?")
    assert host.done == [("roll",), ("leave",)]


def test_a_control_that_has_just_come_ignores_a_tap(host, ada):
    ada.evaluate(
        """new MutationObserver((_, observer) => {
            const button = document.querySelector(".foot .button");
            if (button) { observer.disconnect(); button.click(); }
        }).observe(document.body, {childList: true, subtree: true})"""
    )
    host.show(foot=[Button("Accuse", offer=host.offer("accuse"))])
    ada.aim("Accuse")
    assert host.done == []
    ada.tap("Accuse")
    assert host.done == [("accuse",)]


def test_one_long_name_leaves_the_rest_in_pairs_and_a_cut_list_says_so(host, ada):
    def show(*names):
        host.show(Choices("Who", [(name, name) for name in names], key="who"))
        ada.sees(names[-1])

    def cut():
        return ada.evaluate("!document.querySelector('.tab:not([hidden]) .more-below').hidden")

    ada.look(320)
    show("Ann", "Bartholomew Featherstonehaugh", "Cleo", "Christopher", "Dmitri", "Edwina")
    assert ada.evaluate("new Set([...document.querySelectorAll('.option')].map(o => o.offsetTop)).size") == 4
    ada.until(lambda: not cut())
    show(*(f"Player {number}" for number in range(40)))
    ada.until(cut)
    ada.evaluate("document.querySelector('.body').scrollTop = 9999")
    ada.until(lambda: not cut())


def test_a_tap_on_the_sign_of_more_scrolls_down(host, ada):
    host.show(*(Text(f"Line {number}") for number in range(60)))
    ada.sees("Line 59")
    ada.until(lambda: ada.evaluate("!document.querySelector('.more-below').hidden"))
    ada.touch(".more-below > .icon")
    ada.until(lambda: ada.evaluate("document.querySelector('.body').scrollTop") > 200)


def test_a_fold_at_the_foot_opens_into_sight(host, ada):
    lines = [Text(f"Line {number}") for number in range(60)]
    host.show(*lines, Fold("Stunts", lines[:5]))
    ada.tap("Stunts")
    foot = "document.querySelector('{}').getBoundingClientRect().bottom".format
    ada.until(lambda: ada.evaluate("document.querySelector('.fold').open"))
    ada.until(lambda: ada.evaluate(foot(".fold")) <= ada.evaluate(foot(".body")) + 1)


def test_a_disabled_control_says_why(host, ada):
    host.draw(screens.sheet)
    ada.tap("Ready", enabled=False)
    ada.sees("Write a trouble first.")
    ada.photograph("page-notice", widths=[390])


def test_a_secret_is_on_the_page_only_while_it_is_held(host, ada, worker):
    def shown():
        return ada.evaluate("document.body.textContent.includes('Knife')")

    host.draw(screens.draw)
    assert "You are the Murderer." in ada.hold("Hold to see")
    assert not shown()
    assert ada.evaluate("String(getSelection())") == ""
    for interrupt in (lambda: worker(ada.page.cancel_touch), ada.lock):
        worker(ada.page.press, *ada.aim("Hold to see"))
        ada.until(shown)
        interrupt()
        ada.until(lambda: not shown())
    worker(ada.page.release)
    ada.wake()
    ada.evaluate("document.querySelector('.pad').focus()")
    worker(ada.page.keyboard.down, "Space")
    ada.until(shown)
    worker(ada.page.keyboard.up, "Space")
    assert not shown()


def test_a_lost_reply_is_asked_for_again_and_done_once(host, ada):
    again = host.offer("roll")
    again.lasting = True
    host.show(Button("Roll", offer=again))
    ada.lose_next_reply()
    ada.tap("Roll")
    assert (ada.evaluate("probe.lostReplies"), host.done) == (1, [("roll",)])


def test_a_locked_phone_hears_nothing_and_catches_up(host, ada, phone):
    other = phone(host.link)
    other.tap("Just watch")
    ada.lock()
    host.show(Heading("Later"))
    other.sees("Later")
    assert "Later" not in ada.words
    ada.wake()
    ada.sees("Later")


def test_the_seat_outlasts_a_reload_and_a_restart(app, host, ada):
    ada.reload()
    ada.sees("Seated")
    path, kind = host.window.file.path, type(host.window.file)
    assert host.window.close()
    settle()
    ada.sees("may be out of date")
    ada.photograph("page-stale", widths=[320])
    app.windows.play(kind.open(path, host.session.rng, host.session.clock))
    ada.stops_seeing("may be out of date")
    ada.tap("More")
    assert "I am not Ada" in ada.controls


def test_a_wrong_code_is_tried_once_and_the_right_one_can_be_typed(host, phone):
    address, code = host.link.rsplit("/", 1)
    ada = phone(f"{address}/WRONG")
    ada.lock()
    ada.wake()
    ada.photograph("page-door")
    ada.type("Code", f" {code.lower()}")
    assert ada.page.requests.count("/view") == 1
    ada.evaluate("document.querySelector('.door button').toggleAttribute('data-settling', true)")
    ada.keys("\n")
    join(ada).reload()
    ada.sees("Seated")


def test_the_timer_runs_with_no_word_from_the_host(host, ada):
    def left():
        return ada.evaluate("document.getElementById('timer').textContent")

    host.session.timer.start()
    host.show(Heading("Go"))
    first = ada.until(left)
    assert re.fullmatch(r"\d+:\d\d", first)
    assert ada.until(lambda: left() != first and left()) < first


def test_a_long_timer_shows_its_hours(host, ada):
    host.session.timer.set(5400)
    host.session.timer.start()
    host.show(Heading("Go"))
    shown = ada.until(lambda: ada.evaluate("document.getElementById('timer').textContent"))
    assert re.fullmatch(r"1:[23]\d:\d\d", shown)


def test_the_first_load_is_under_100_kb(host, phone):
    sizes = phone(host.link).evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 10_000 < sum(sizes) < 100_000


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_colours_are_the_windows(host, ada, theme):
    host.draw(screens.charms)
    ada.sees("Court Jester")
    ada.look(theme=theme)
    for tone, colour in palette(theme == "dark", screens.charms().accent).items():
        if tone not in ("secret", "secret_text", "wash"):
            name = json.dumps(f"--{tone.replace('_', '-')}")
            used = ada.evaluate(f"getComputedStyle(document.body).getPropertyValue({name})")
            assert used in (colour.name(), "rgb({},{},{})".format(*colour.getRgb())), tone


def test_the_host_has_every_word_that_the_page_uses():
    scripts = [path for path in (RESOURCES / "phone").glob("*.js") if path.name != "tv.js"]
    source = "".join(path.read_text("utf-8") for path in scripts)
    assert set(re.findall(r"(?<![/\"])\bwords\.(\w+)", source)) <= set(PAGE_WORDS)


def test_webkit_joins_holds_picks_and_comes_back(host, webkit_phone):
    ada = join(webkit_phone(host.link))
    who = Choices("Who", [("b", "Bo"), ("c", "Cy")], key="who")
    host.show(who, foot=[screens.peek("Peek"), Button("Fold it", offer=host.offer("fold", who=who))])
    assert "Knife" in ada.hold("Peek")
    ada.reload()
    ada.tap("Cy")
    ada.lose_next_reply()
    ada.tap("Fold it")
    assert host.done == [("fold", "c")]
