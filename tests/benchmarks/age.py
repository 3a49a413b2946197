"""A Fate campaign ten times the usual size, beside the example: `python -m tests.benchmarks.age`."""

import gc
import statistics
import sys
import time
from random import Random

from PySide6.QtTest import QTest

from royaltable.games.fate.commands.aspects import AddAspect, WriteAspect
from royaltable.games.fate.commands.characters import WriteStunt
from royaltable.games.fate.commands.journal import WriteJournal
from royaltable.games.fate.commands.opposition import AddFoe, DescribeFoe
from royaltable.games.fate.commands.preparation import DescribeScene
from royaltable.games.fate.commands.scenes import EndScene, NewNight
from royaltable.games.fate.commands.zones import AddZone
from royaltable.storage.sessions.session_file import SessionFile
from royaltable.ui.app import application
from tests.benchmarks.clicks import timed_click
from tests.benchmarks.common import lengthen_log, percentile_95, scratch_home
from tests.support.app import dialog, settle
from tests.support.bots import example
from tests.support.fakes import FrozenClock
from tests.support.monkey import move_along, something_to_click

NIGHTS, SCENES_A_NIGHT, CAST, LOG_LINES = 100, 3, 100, 50_000
OPENINGS = 11
PROSE = "The ferryman wants his coin back, and the archivist knows where it went. " * 8


def add_villain(session, number):
    session.do(AddFoe(scene=None, name=f"Villain {number}", mooks=False))
    (villain,) = (foe for foe in session.state.cast if foe.name == f"Villain {number}")
    session.do(DescribeFoe(character=villain.id, part="notes", text=f"{number}. {PROSE}"))
    session.do(WriteStunt(character=villain.id, name="Slippery", text="Gets away once"))
    for aspect in villain.aspects[:3]:
        session.do(WriteAspect(aspect=aspect.id, text=f"Aspect {aspect.id} of a Long Career"))


def dress_scene(session, number):
    scene = session.state.scene.id
    session.do(DescribeScene(scene=scene, part="title", text=f"The Affair of Room {number}"))
    session.do(DescribeScene(scene=scene, part="notes", text=f"{number}. {PROSE}"))
    for place in range(3):
        session.do(AddAspect(scene=scene, text=f"Something Wrong in Corner {place}"))
        session.do(AddZone(scene=scene, name=f"Corner {place}"))
    session.do(AddFoe(scene=scene, name=f"Villain {number % CAST}", mooks=False))
    session.do(AddFoe(scene=scene, name="4 guards", mooks=True))


def campaign(name, nights, cast, log_lines):
    """Either way it ends in a scene of the same shape, so that the same clicks can be made in both."""
    session = example("fate")
    session.do(NewNight())
    for number in range(cast):
        add_villain(session, number)
    for night in range(nights):
        for scene in range(SCENES_A_NIGHT):
            dress_scene(session, night * SCENES_A_NIGHT + scene)
            if scene + 1 < SCENES_A_NIGHT:
                session.do(EndScene())
        session.do(WriteJournal(night=session.state.night, text=f"{night}. {PROSE}"))
        session.do(NewNight())
    dress_scene(session, 0)
    lengthen_log(session, log_lines)
    file = SessionFile.named(name, session)
    file.save()
    return file.path


def timed_opening(windows, path):
    started = time.perf_counter()
    window = windows.open(path)
    QTest.qWaitForWindowExposed(window)
    settle()
    took = (time.perf_counter() - started) * 1000
    window.close()
    settle()
    gc.collect()
    return took


def timed_clicks(windows, paths, clicks):
    """The two windows take turns."""
    tables = [
        (windows.play(SessionFile.open(path, Random(1), FrozenClock())), Random(1), []) for path in paths
    ]
    for window, _, _ in tables:
        window.resize(1280, 720)
        window.host.hide_secrets(False)
    while min(len(times) for _, _, times in tables) < clicks:
        for window, rng, times in tables:
            if (button := something_to_click(window, rng)) and (took := timed_click(window, button)):
                times.append(took)
            move_along(window, rng)
        gc.collect(1)
    for window, _, _ in tables:
        if open_dialog := dialog(window):
            open_dialog.reject()
    return [times for _, _, times in tables]


def report(name, young, aged, unit):
    print(f"{name:38}{young:9.1f} {unit}{aged:9.1f} {unit}{aged / young:8.2f}x")


def main(clicks):
    gc.disable()
    _, windows = application.start()
    windows.preferences.muted = True
    paths = [campaign("example", 0, 1, 0), campaign("aged", NIGHTS, CAST, LOG_LINES)]
    print(f"{'':38}{'example':>12}{'aged':>12}")
    report("The file", *(path.stat().st_size / 1e6 for path in paths), "MB")
    openings = zip(*([timed_opening(windows, path) for path in paths] for _ in range(OPENINGS)), strict=True)
    report("Opening it, to a painted window", *map(statistics.median, openings), "ms")
    times = timed_clicks(windows, paths, clicks)
    for name, place in (("Click to ready for the next", 2), ("Click to saved", 1)):
        both = [[click[place] for click in clicks] for clicks in times]
        report(f"{name}, median", *map(statistics.median, both), "ms")
        report(f"{name}, 95%", *map(percentile_95, both), "ms")


if __name__ == "__main__":
    with scratch_home():
        main(int(sys.argv[1]) if sys.argv[1:] else 500)
