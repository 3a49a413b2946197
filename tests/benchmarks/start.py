"""Start-up time and memory beside an empty PySide6 window: `python -m tests.benchmarks.start`."""

import compileall
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

import royaltable
from royaltable.games.registry import GAMES
from tests.benchmarks.common import saved_example, scratch_home

RUNS = 21
# Stands in for the event loop: it reports once a window is exposed and painted, then leaves.
PROBE = """
import os, sys
from PySide6.QtWidgets import QApplication, QMainWindow

def paint():
    while not all(window.isExposed() for window in QApplication.topLevelWindows() if window.isVisible()):
        QApplication.processEvents()
    QApplication.processEvents()

def report(*_):
    paint()
    print("painted", flush=True)
    window = next(w for w in QApplication.topLevelWidgets() if w.isVisible())
    if hasattr(window, "table"):
        window.table.open(None).resize(1280, 720)
        paint()
    print(int(open("/proc/self/statm").read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20, flush=True)
    os._exit(0)

QApplication.exec = report
"""
EMPTY = "app = QApplication([]); window = QMainWindow(); window.resize(1280, 720); window.show(); app.exec()"
OURS = "from royaltable.cli.main import main; main(sys.argv[1:])"


def measure(script, *arguments):
    started = time.perf_counter()
    command = [sys.executable, "-c", PROBE + script, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        process.stdout.readline()
        return (time.perf_counter() - started) * 1000, float(process.stdout.readline())


def figure(runs, name, place, unit):
    value = statistics.median(run[name][place] for run in runs)
    ratio = statistics.median(run[name][place] / run["empty window"][place] for run in runs)
    return f"{value:5.0f} {unit} {ratio:5.2f}x"


def main():
    compileall.compile_dir(Path(royaltable.__file__).parent, quiet=1)
    files = {game: saved_example(game, 500).path for game in GAMES}
    for number in range(200 - len(files)):
        source = list(files.values())[number % len(files)]
        shutil.copy(source, source.with_stem(f"Session {number}"))
    starts = {"empty window": (EMPTY,), "launcher, 200 sessions": (OURS,)}
    starts |= {game: (OURS, path) for game, path in files.items()}
    # Taken in turn, so that a busy moment falls on all alike.
    runs = [{name: measure(*start) for name, start in starts.items()} for _ in range(RUNS)]
    for name in starts:
        print(f"{name:24}", figure(runs, name, 0, "ms"), figure(runs, name, 1, "MB"))


if __name__ == "__main__":
    with scratch_home():
        main()
