import pytest

from royaltable.core.lengths import read_length
from royaltable.core.timer import Timer
from royaltable.errors import Refused
from tests.support.fakes import FrozenClock


@pytest.fixture
def clock():
    return FrozenClock()


@pytest.fixture
def timer(clock):
    timer = Timer(clock)
    timer.start()
    return timer


def run(timer, clock, seconds):
    events = {}
    for second in range(1, seconds + 1):
        clock.advance(1)
        if event := timer.poll():
            events[second] = event
    return events


def test_it_warns_once_and_ends_once(timer, clock):
    assert run(timer, clock, 400) == {240: "warning", 300: "over"}
    assert (timer.reading, timer.running) == ("0:00", False)


def test_it_reads_the_clock_and_does_not_count_polls(timer, clock):
    clock.advance(7.5)
    assert timer.reading == "4:53"
    timer.pause()
    clock.advance(100)
    assert timer.reading == "4:53"


def test_a_minute_can_be_added_after_time_is_up_and_reset_forgets_it(timer, clock):
    run(timer, clock, 330)
    timer.add_minute()
    assert (timer.reading, timer.running) == ("1:00", True)
    assert run(timer, clock, 60) == {60: "over"}
    timer.reset()
    assert timer.reading == "5:00"


def test_it_counts_up(timer, clock):
    timer.set(None)
    timer.start()
    assert run(timer, clock, 3725) == {}
    assert timer.reading == "1:02:05"


@pytest.mark.parametrize("uptime_runs_on", [False, True], ids=["linux and macos", "windows"])
def test_sleep_pauses_it_where_it_was(timer, clock, uptime_runs_on):
    clock.counts_sleep = uptime_runs_on
    run(timer, clock, 20)
    clock.now += 3600
    clock.uptime += 3600 * uptime_runs_on
    assert timer.reading == "4:40"
    assert (timer.poll(), timer.running, timer.reading) == ("slept", False, "4:40")


def test_the_gaps_of_app_nap_are_not_sleep(timer, clock):
    for _ in range(4):
        clock.advance(15)
        assert timer.poll() is None
    assert (timer.running, timer.reading) == (True, "4:00")


def test_it_reopens_paused(timer, clock):
    run(timer, clock, 250)
    again = Timer(clock, timer.saved())
    assert (again.running, again.reading) == (False, "0:50")
    again.start()
    assert run(again, clock, 50) == {50: "over"}


@pytest.mark.parametrize(
    ("text", "seconds"), [("8", 480), (" 2,5 min", 150), ("45 s", 45), ("1:30", 90), ("1:00:05", 3605)]
)
def test_lengths_as_people_type_them(text, seconds):
    assert read_length(text) == seconds


@pytest.mark.parametrize("text", ["", "soon", "1:75", "-3", "0", "99 h"])
def test_other_lengths_are_refused(timer, text):
    with pytest.raises(Refused):
        timer.set(read_length(text))
