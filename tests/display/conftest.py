import os
import shutil
import sys

import pytest

from royaltable.ui.app.system_check import missing_libraries
from tests.display.displays import TOOLS, Displays


@pytest.fixture
def displays(home, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("QT_QPA_PLATFORM", "xcb")
        missing = [tool for tool in TOOLS if not shutil.which(tool)] + missing_libraries()
    if missing or sys.platform != "linux":
        give_up = pytest.fail if os.environ.get("ROYALTABLE_NEEDS_DISPLAY_TESTS") else pytest.skip
        give_up(f"Real windows need Linux with: {', '.join(missing or TOOLS)}")
    with Displays(tmp_path) as displays:
        yield displays
