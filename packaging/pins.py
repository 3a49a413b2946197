"""Which versions of the libraries to install, by system and Python."""

from pathlib import Path

PACKAGING = Path(__file__).resolve().parent

# Qt's wheels are tagged for older systems than they run on, so pip cannot be left to choose.
NEWEST_PYTHON = (3, 15)
OLDEST_MACOS = (15, 4)
# The same, for the Qt in macos/constraints.txt.
HELD_BACK_NEWEST_PYTHON = (3, 14)
HELD_BACK_OLDEST_MACOS = (13, 0)

Version = tuple[int, ...]


def pins(python: Version, macos: Version | None = None) -> list[str]:
    """The tested versions for this Python, on that macOS or else on another system. Exits if none will do."""
    if macos and macos < HELD_BACK_OLDEST_MACOS:
        raise SystemExit(
            f"Royal Table needs macOS {_dotted(HELD_BACK_OLDEST_MACOS)} or newer. This is {_dotted(macos)}."
        )
    if macos and python <= HELD_BACK_NEWEST_PYTHON:
        return _read("constraints.txt", "macos/constraints.txt")
    if macos and macos < OLDEST_MACOS:
        raise SystemExit(_other_python(python, HELD_BACK_NEWEST_PYTHON, f" on macOS {_dotted(macos)}"))
    if python > NEWEST_PYTHON:
        raise SystemExit(_other_python(python, NEWEST_PYTHON))
    return _read("constraints.txt")


def _read(*names: str) -> list[str]:
    """A later file's pin replaces an earlier one's."""
    lines = (line for name in names for line in (PACKAGING / name).read_text("utf-8").splitlines())
    return list({line.partition("==")[0]: line for line in lines if line and line[0] != "#"}.values())


def _other_python(python: Version, wanted: Version, where: str = "") -> str:
    return (
        f"Royal Table's Qt does not run with Python {_dotted(python)}{where}. "
        f"Install Python {_dotted(wanted)} from python.org, and run this again with it."
    )


def _dotted(version: Version) -> str:
    return ".".join(map(str, version))
