import subprocess
import sys

# In a process of its own, since the tests themselves run with the automatic collector off.
PROGRAM = """
import threading, weakref
from PySide6.QtCore import QCoreApplication, QTimer
from royaltable.ui.app.garbage import GarbageCollector

class Knot:
    def __init__(self):
        self.end = self

def litter():
    weakref.finalize(Knot(), lambda: (print(threading.current_thread().name), app.quit()))
    for _ in range(20_000):
        Knot()

garbage, app = GarbageCollector(), QCoreApplication([])
garbage.collect()
worker = threading.Thread(target=litter, name="worker")
worker.start()
worker.join()
print("littered")
garbage.start(app, every_ms=1)
QTimer.singleShot(20_000, app.quit)
app.exec()
import os; print("done", flush=True); os._exit(0)
"""


def test_a_workers_garbage_waits_for_the_main_thread_which_collects_it():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, encoding="utf-8", check=True)
    assert done.stdout.split() == ["littered", "MainThread", "done"]
