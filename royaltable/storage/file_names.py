"""File names made from users' text, valid on every system."""

import re
from pathlib import Path

from royaltable.core.text import tidy, unused_name
from royaltable.messages import msg

# Each forbidden character has a look-alike that is allowed, so the name still reads as typed.
_LOOK_ALIKES = str.maketrans('<>:"/\\|?*', "‹›꞉＂∕∖∣？∗")
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³])(?= *(\.|$))", re.IGNORECASE)
_LONGEST_BYTES = 160


def safe_stem(text: str) -> str:
    stem = tidy(text).translate(_LOOK_ALIKES).encode()[:_LONGEST_BYTES].decode(errors="ignore").strip(". ")
    if device := _DEVICE.match(stem):
        stem = f"{device[0]}_{stem[device.end() :]}"
    return stem or str(msg("Untitled"))


def free_path(folder: Path, name: str, suffix: str, but_for: Path | None = None) -> Path:
    """A path in `folder` for `name`, numbered if need be so that it replaces nothing `but_for` that file."""
    taken = (path.stem for path in folder.glob(f"*{suffix}") if path != but_for)
    return folder / (unused_name(safe_stem(name), taken, limit=_LONGEST_BYTES + 8) + suffix)
