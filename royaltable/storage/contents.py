"""Which kind of file this is, by what it holds. Its name counts only where the content leaves a doubt."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Literal

from royaltable import paths
from royaltable.errors import FileError
from royaltable.storage.disk import explained, read_bytes
from royaltable.storage.sessions.document import MEGABYTES, parse

Content = Literal["session", "setting", "json", "text"]
"""The last two say only how it is written: their readers decide whether they know it."""

_HEAD = 4096
_JSON = re.compile(rb"\s*(\{|\[\s*\{)")
_OURS = re.compile(rb'\s*\{\s*"format"\s*:\s*\d+\s*,\s*"game"')


def content_of(path: Path) -> Content:
    if path.is_dir():
        return "session"
    with explained("open", path), path.open("rb") as file:
        # Less any byte order mark and padding, ASCII reads alike in every encoding.
        head = file.read(_HEAD).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff")
    if _OURS.match(head):
        return "session"
    if _JSON.match(head):
        with suppress(FileError):
            parse(read_bytes(path, MEGABYTES), path)
            return "session"
        return "json"
    if paths.is_setting(path):
        return "setting"
    return "session" if path.suffix.lower() == paths.SUFFIX else "text"
