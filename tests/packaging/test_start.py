"""The start script's choices for other systems, from their version numbers and paths alone."""

import importlib
from pathlib import Path

import pytest

PACKAGING = Path(__file__).resolve().parents[2] / "packaging"


@pytest.fixture
def start(monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)
    return importlib.import_module("start")


@pytest.mark.parametrize(
    ("python", "macos", "qt"),
    [
        ((3, 11), None, "6.12.1"),
        ((3, 15), None, "6.12.1"),
        ((3, 12), (13, 0), "6.11.3"),
        ((3, 12), (14, 0), "6.11.3"),
        ((3, 14), (15, 3, 2), "6.11.3"),
        ((3, 14), (26, 1), "6.11.3"),
        ((3, 15), (15, 4), "6.12.1"),
    ],
)
def test_qt_is_chosen_by_system_and_python_and_the_other_pins_stay(start, python, macos, qt):
    usual, chosen = (dict(pin.split("==") for pin in start.pins(*on)) for on in [[(3, 11)], [python, macos]])
    assert chosen == usual | {"PySide6_Essentials": qt, "shiboken6": qt}


@pytest.mark.parametrize(
    ("python", "macos", "advice"),
    [
        ((3, 15), (15, 3, 2), "Python 3.15 on macOS 15.3.2. Install Python 3.14"),
        ((3, 16), None, "Install Python 3.15"),
        ((3, 12), (12, 7), "needs macOS 13.0 or newer"),
    ],
)
def test_where_no_qt_will_run_it_says_what_to_install(start, python, macos, advice):
    with pytest.raises(SystemExit, match=advice):
        start.pins(python, macos)


def test_a_mac_installs_its_own_pins_once(start, monkeypatch, tmp_path):
    commands = []
    (tmp_path / "python").touch()
    for name, fake in {"VENV": tmp_path, "PYTHON": tmp_path / "python"}.items():
        monkeypatch.setattr(start, name, fake)
    monkeypatch.setattr(start, "macos_version", lambda: (14, 0))
    monkeypatch.setattr(start, "pins", lambda python, macos, real=start.pins: real((3, 12), macos))
    monkeypatch.setattr(start, "run", lambda *command, failure="": commands.append(command))
    start.install(".")
    start.install(".")
    _, pip = commands
    assert "shiboken6==6.11.3" in pip[pip.index("-c") + 1].read_text("utf-8")


def test_only_the_microsoft_stores_python_is_warned_of(start, monkeypatch):
    store = (
        r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_3.12.2800.0_x64__qbz5n2kfra8p0"
    )
    assert not start.moves_the_sessions(store)
    monkeypatch.delenv("ROYALTABLE_HOME")
    assert start.moves_the_sessions(store)
    assert not start.moves_the_sessions(r"C:\Users\Ann\AppData\Local\Programs\Python\Python312")
