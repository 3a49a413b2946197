"""Everything that is served without a code. It is a fixed table, so no request names a path on the disk."""

import gzip
import hashlib
import json
import re
from pathlib import Path
from typing import NamedTuple

from royaltable import __version__, paths
from royaltable.messages import language_name
from royaltable.phones.page_words import PAGE_WORDS

# Not the system's own table: Windows' registry may call a script plain text.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
}
_ICON_FOLDERS = ("ui", "crests", "murder", "bennies", "fate", "emblems")


class PageFile(NamedTuple):
    kind: str
    plain: bytes
    zipped: bytes


def page_files() -> dict[str, PageFile]:
    found = sorted((paths.RESOURCES / "phone").glob("*"))
    files = {path.name: path.read_bytes() for path in found if path.suffix in (".html", ".js", ".css")}
    words = {key: text.render() for key, text in PAGE_WORDS.items()}
    files["words.json"] = json.dumps({"lang": language_name(), "words": words}).encode()
    files["icons.svg"] = _sprite().encode()
    return {
        name: PageFile(_TYPES[Path(name).suffix], data, gzip.compress(data, 6))
        for name, data in files.items()
    }


def version_of(files: dict[str, PageFile]) -> str:
    digest = hashlib.blake2s(b"".join(file.plain for file in files.values()), digest_size=4)
    return f"{__version__}-{digest.hexdigest()}"


def _sprite() -> str:
    """All the icons at once, so that no request tells which one a phone is showing."""
    icons = paths.RESOURCES / "icons"
    symbols = [_symbol(path) for folder in _ICON_FOLDERS for path in sorted((icons / folder).glob("*.svg"))]
    return f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(symbols)}</svg>'


def _symbol(path: Path) -> str:
    attributes, _, drawing = path.read_text("utf-8").partition("<svg")[2].partition(">")
    attributes = re.sub(r'\s(?:xmlns|width|height|id)="[^"]*"', "", attributes)
    return (
        f'<symbol id="{path.parent.name}/{path.stem}"{attributes}>{drawing.rpartition("</svg>")[0]}</symbol>'
    )
