"""What the bundle leaves out. Qt's parts are listed by what stays, so a new Qt brings in nothing unasked."""

import re
import sys
from pathlib import PurePath

# Optional imports of our libraries. Without ssl and _hashlib, OpenSSL stays out too.
UNUSED_MODULES = [
    *("PySide6.QtDBus", "ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma"),
    *("_zstd", "pyexpat", "sqlite3", "readline", "tkinter", "unittest", "pydoc", "setuptools", "pydantic.v1"),
]

QT_LIBRARIES = {"Core", "Gui", "Widgets", "Svg", "PrintSupport", "Network", "DBus"}
if sys.platform == "linux":
    QT_LIBRARIES |= {"XcbQpa", "OpenGL", "WaylandClient"}

QT_PLUGINS = {
    *("qwindows", "qcocoa", "qxcb", "qwayland", "xdg-shell", "qoffscreen"),
    # For Show a picture. PNG and BMP are built in.
    *("qjpeg", "qwebp", "qgif"),
    *("qsvg", "qsvgicon", "cupsprintersupport", "composeplatforminputcontextplugin"),
}

# Software OpenGL, which no window uses, and the C runtime that Windows 10 has built in.
_UNUSED_FILE = re.compile(r"opengl32sw\.dll|ucrtbase\.dll|api-ms-win-.*", re.IGNORECASE)
_QT_LIBRARY = re.compile(r"(?:lib)?Qt6?([A-Z]\w+)")


def is_needed(place: str) -> bool:
    """Whether to keep the file, or the link to one, that would go to this place in the bundle."""
    path = PurePath(place)
    if _UNUSED_FILE.fullmatch(path.name):
        return False
    if path.parts[0] == "PySide6" and "translations" in path.parts:
        return False
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        return path.stem.removeprefix("lib") in QT_PLUGINS
    return all(found[1] in QT_LIBRARIES for found in map(_QT_LIBRARY.match, path.parts) if found)
