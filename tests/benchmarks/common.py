"""What the benchmarks share. Each uses a scratch home, and the display if there is one."""

import os
import statistics
import tempfile
from contextlib import contextmanager
from pathlib import Path

from royaltable.storage.sessions.session_file import SessionFile
from tests.support.bots import example


@contextmanager
def scratch_home():
    # Not the system's temporary folder, which may be in memory and make saving look free.
    with tempfile.TemporaryDirectory(dir=Path.home(), prefix=".royaltable-benchmark-") as home:
        os.environ.update(ROYALTABLE_HOME=home, WAKEPY_FAKE_SUCCESS="1")
        if not os.environ.get("DISPLAY") and os.name == "posix":
            os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        yield Path(home)


def lengthen_log(session, log_lines):
    lines = list(session.log.lines)
    while len(session.log.lines) < log_lines:
        line = lines[len(session.log.lines) % len(lines)]
        session.log.add(line.message, line.audience, line.at)


def saved_example(game, log_lines=0, name=None):
    session = example(game)
    lengthen_log(session, log_lines)
    file = SessionFile.named(name or game, session)
    file.save()
    return file


def resident_megabytes():
    """Linux only."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def percentile_95(values):
    return statistics.quantiles(values, n=20)[-1]
