"""Freezes Royal Table into dist/, self-tests the result, and packs this system's installer."""

import os
import platform
import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from pins import pins

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
VERSION = runpy.run_path(str(ROOT / "royaltable/__init__.py"))["__version__"]

PROGRAMS = {
    "win32": "royaltable/royaltable.exe",
    "darwin": "Royal Table.app/Contents/MacOS/royaltable",
}
WINDOWS_INSTALLER_LIMIT = 35_000_000
# The app must run on the oldest macOS that it promises, whichever one builds it.
MACOS = (15, 0) if sys.platform == "darwin" else None


def run(*command: object, timeout: int | None = None) -> None:
    words = [str(word) for word in command]
    if status := subprocess.call(words, cwd=ROOT, timeout=timeout):
        sys.exit(f"This failed with status {status}: {' '.join(words)}")


def make_environment() -> Path:
    """One that holds no development tools, which PyInstaller would otherwise sweep into the bundle."""
    python = BUILD / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    run(sys.executable, "-m", "venv", BUILD / "venv")
    constraints = BUILD / "constraints.txt"
    constraints.write_text("\n".join(pins(sys.version_info[:2], MACOS)), "utf-8")
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    run(python, "-m", "pip", "install", "-q", "--no-compile", "-c", constraints, "pyinstaller", *needs)
    return python


def self_test(program: Path) -> None:
    pictures = BUILD / "self-test"
    shutil.rmtree(pictures, ignore_errors=True)
    run(program, "--self-test", pictures, timeout=300)
    if not (pictures / "launcher.png").is_file():
        sys.exit("The self-test left no pictures, so it cannot have run.")


def find_makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual)
    return found or sys.exit("NSIS is needed to pack the installer: winget install NSIS.NSIS")


def pack_for_windows() -> Path:
    installer = DIST / f"RoyalTable-{VERSION}-windows-x64.exe"
    defines = {"VERSION": VERSION, "APP": DIST / "royaltable", "ART": BUILD / "royaltable", "OUT": installer}
    options = [f"-D{name}={value}" for name, value in defines.items()]
    run(find_makensis(), "-V2", "-WX", *options, PACKAGING / "windows/installer.nsi")
    if installer.stat().st_size > WINDOWS_INSTALLER_LIMIT:
        sys.exit(f"{installer.name} has outgrown its limit of {WINDOWS_INSTALLER_LIMIT:,} bytes.")
    return installer


def pack_for_macos() -> Path:
    image = DIST / f"RoyalTable-{VERSION}-macos-{platform.machine()}.dmg"
    run("bash", PACKAGING / "macos/make_dmg.sh", DIST / "Royal Table.app", image)
    return image


def main() -> None:
    python = make_environment()
    run(python, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", PACKAGING / "royaltable.spec")
    program = DIST / PROGRAMS.get(sys.platform, "royaltable/royaltable")
    self_test(program)
    pack = {"win32": pack_for_windows, "darwin": pack_for_macos}.get(sys.platform)
    print(f"Built {pack() if pack else program}")


if __name__ == "__main__":
    main()
