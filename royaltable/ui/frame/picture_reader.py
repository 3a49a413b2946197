"""Reading a picture of the host's. Its kind, size and wholeness are checked before it is decoded."""

import re
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData, QSize, Qt
from PySide6.QtGui import QImage, QImageReader

from royaltable.errors import FileError
from royaltable.messages import Message, msg

# packaging/trim.py keeps Qt's plugin for each.
SIGNATURES = {
    "png": rb"\x89PNG",
    "jpeg": rb"\xff\xd8",
    "webp": rb"RIFF....WEBP",
    "gif": b"GIF8",
    "bmp": b"BM",
}
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
MOST_MEGABYTES = 50
MOST_MEGAPIXELS = 50
KEPT_SIZE = QSize(3840, 2160)


def holds_picture(mime: QMimeData) -> bool:
    return bool(_file_in(mime) or _format_in(mime) or mime.hasImage())


def is_picture(path: Path) -> bool:
    """Whether it starts as one does, or is at least named as one."""
    with suppress(OSError), path.open("rb") as file:
        head = file.read(16)
        if any(re.match(signature, head, re.DOTALL) for signature in SIGNATURES.values()):
            return True
    return path.suffix.lower() in SUFFIXES


def read_offer(mime: QMimeData | None) -> QImage:
    """What was dropped or pasted. An address on the web is never fetched."""
    if mime is None or not holds_picture(mime):
        raise FileError(msg("There is no picture to paste. Copy a picture or its file first."))
    # The file first, since a file manager offers its icon too.
    if path := _file_in(mime):
        return read_file(path)
    name = msg("That picture")
    if kind := _format_in(mime):
        return read_bytes(bytes(mime.data(kind).data()), name)
    # The system has decoded this one already.
    image = QImage(mime.imageData() or QImage())
    _check_size(image.size(), image.depth(), name)
    return _shrunk(image)


def read_file(path: Path) -> QImage:
    try:
        if not path.is_file():
            raise FileError(msg("{name} is not a file.", name=path.name))
        with path.open("rb") as file:
            data = file.read(MOST_MEGABYTES * 10**6 + 1)
    except OSError as error:
        cause = error.strerror or str(error)
        raise FileError(msg("{name} could not be read: {cause}.", name=path.name, cause=cause)) from error
    return read_bytes(data, path.name)


def read_bytes(data: bytes, name: str | Message) -> QImage:
    if len(data) > MOST_MEGABYTES * 10**6:
        raise FileError(msg("{name} is too large: over {most} MB.", name=name, most=MOST_MEGABYTES))
    kind = next((kind for kind, start in SIGNATURES.items() if re.match(start, data, re.DOTALL)), None)
    if kind is None:
        raise FileError(msg("{name} is not a PNG, JPEG, WebP, GIF or BMP picture.", name=name))
    if _cut_short(data, kind):
        raise _damaged(name)
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer, kind.encode())
    # A phone stores a portrait on its side, with a note to turn it.
    reader.setAutoTransform(True)
    _check_size(reader.size(), QImage.toPixelFormat(reader.imageFormat()).bitsPerPixel(), name)
    image = reader.read()
    if image.isNull():
        raise _damaged(name)
    return _shrunk(image)


def _check_size(size: QSize, depth: int, name: str | Message) -> None:
    if size.isEmpty():
        raise _damaged(name)
    most = MOST_MEGAPIXELS * 32 // max(32, depth)
    if size.width() * size.height() > most * 10**6:
        raise FileError(
            msg(
                "{name} is too large: {width} × {height} is over {most} million pixels.",
                name=name,
                width=size.width(),
                height=size.height(),
                most=most,
            )
        )


def _cut_short(data: bytes, kind: str) -> bool:
    """Qt would show half of a broken download, and fill in the rest."""
    if kind == "png":
        return b"IEND" not in data
    if kind == "gif":
        return not data.rstrip(b"\0").endswith(b";")
    if kind == "webp":
        return len(data) < int.from_bytes(data[4:8], "little") + 8
    if kind == "bmp":
        return len(data) < int.from_bytes(data[2:6], "little")
    # A JPEG's notes come first, and may hold a thumbnail with an end mark of its own.
    place = 2
    while data[place : place + 2] >= b"\xff\xe0":
        place += 2 + int.from_bytes(data[place + 2 : place + 4], "big")
    return data.find(b"\xff\xd9", place) < 0


def _damaged(name: str | Message) -> FileError:
    return FileError(msg("{name} is damaged, and cannot be shown.", name=name))


def _shrunk(image: QImage) -> QImage:
    if image.size().boundedTo(KEPT_SIZE) == image.size():
        return image
    size = image.size().scaled(KEPT_SIZE, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    return image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)


def _file_in(mime: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()), None)


def _format_in(mime: QMimeData) -> str | None:
    offered = mime.formats()
    return next((f"image/{kind}" for kind in SIGNATURES if f"image/{kind}" in offered), None)
