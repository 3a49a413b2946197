"""Sets Royal Table up in .venv and opens it. With the argument `test`, runs the tests instead."""

import os
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Royal Table needs Python 3.11 or newer.")

from pins import pins

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
sys.path.insert(0, str(ROOT))

STORE_WARNING = r"""This Python is the Microsoft Store's, so Windows keeps your sessions under
  %LOCALAPPDATA%\Packages\PythonSoftwareFoundation.Python...\LocalCache\Local\Royal Table
where another copy of Royal Table will not find them, and uninstalling Python deletes them.
Use Python from python.org, or set ROYALTABLE_HOME to a folder outside AppData."""


def run(*command: object, failure: str = "") -> None:
    if status := subprocess.call([str(part) for part in command], cwd=ROOT):
        sys.exit(failure or status)


def macos_version() -> tuple[int, ...] | None:
    if sys.platform != "darwin":
        return None
    # Not platform.mac_ver, which says 10.16 in a Python that was built for an old system.
    return tuple(map(int, subprocess.check_output(["/usr/bin/sw_vers", "-productVersion"]).split(b".")))


def moves_the_sessions(python_folder: str) -> bool:
    from_the_store = r"\windowsapps\pythonsoftwarefoundation.python." in python_folder.lower()
    return from_the_store and not os.environ.get("ROYALTABLE_HOME")


def install(target: str) -> None:
    stamp = VENV / f"installed {target}.txt"
    chosen = "\n".join(pins(sys.version_info[:2], macos_version())).encode()
    wanted = (ROOT / "pyproject.toml").read_bytes() + chosen
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing into .venv. This takes a minute, once.", flush=True)
    hint = "Could not make a virtual environment. On Debian or Ubuntu: sudo apt-get install python3-venv"
    run(sys.executable, "-m", "venv", VENV, failure=hint)
    constraints = VENV / "constraints.txt"
    constraints.write_bytes(chosen)
    run(PYTHON, "-m", "pip", "install", "-q", "-c", constraints, "-e", target)
    stamp.write_bytes(wanted)


def offer_system_libraries() -> None:
    from royaltable.ui.app.system_check import install_command, missing_libraries

    if (missing := missing_libraries()) and (command := install_command(missing)):
        print(f"Qt needs system libraries that are missing. This installs them:\n  {' '.join(command)}")
        if not agreed():
            sys.exit(1)
        run(*command)


def offer_browser() -> None:
    from royaltable.ui.app.system_check import command_to_install
    from tests.support.installed import chromium

    if chromium():
        return
    print("The tests of the phones' page need Chrome, Edge or Chromium, and are skipped without one.")
    if command := command_to_install(("chromium", "chromium", "chromium")):
        print(f"This installs one:\n  {' '.join(command)}")
        if agreed():
            subprocess.call(command)


def agreed() -> bool:
    return sys.stdin.isatty() and input("Run it now? [Y/n] ").strip().lower() in ("", "y", "yes")


if __name__ == "__main__":
    testing = sys.argv[1:2] == ["test"]
    if testing:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    offer_system_libraries()
    if testing:
        offer_browser()
    install(".[test]" if testing else ".")
    if testing:
        run(PYTHON, "-m", "pytest", *(sys.argv[2:] or ["-n", "auto", "--maxprocesses", "4"]))
    else:
        if moves_the_sessions(sys.base_prefix):
            print(STORE_WARNING, file=sys.stderr, flush=True)
        sys.exit(subprocess.call([str(PYTHON), "-m", "royaltable", *sys.argv[1:]]))
