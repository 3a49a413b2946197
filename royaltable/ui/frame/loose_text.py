"""Typed text that a closing window cannot take: too long, refused, or never entered."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from royaltable import paths
from royaltable.messages import listed, tr
from royaltable.storage.disk import decode, make_folder, read_bytes, write_safely
from royaltable.storage.file_names import free_path, safe_stem
from royaltable.ui.kit.dialogs import choose
from royaltable.ui.kit.widgets.typed import as_document
from royaltable.ui.kit.window import Window


def keep_in_file(window: Window, session: str) -> Path:
    """Raises `FileError`."""
    path = free_path(make_folder(paths.sessions()), _stem(session), ".txt")
    write_safely(path, as_document(window.typing.unsaved()).encode(errors="replace"))
    return path


def offer_what_was_kept(window: Window, session: Path) -> None:
    """Until the next move is saved. The app may have been ended with no chance to say where the text went."""
    stem, kept = safe_stem(_stem(session.stem)), []
    with suppress(OSError):
        saved = session.stat().st_mtime
        files = (file for file in paths.sessions().glob("*.txt") if file.name.startswith(stem))
        kept = sorted(file for file in files if file.stat().st_mtime >= saved)
    if not kept:
        return

    def copy() -> None:
        QGuiApplication.clipboard().setText(
            "\n".join(decode(read_bytes(file, megabytes=50)) for file in kept)
        )
        window.notice.notify(tr("Copied. Paste it where it belongs."))

    text = tr(
        "When this game last closed, some typing was too long or not yet entered. It is in {files}.",
        files=listed([str(file) for file in kept]),
    )
    choose(window, tr("Some typing was kept aside"), text, {tr("Copy it"): copy})


def ask_before_closing(window: Window, session: str) -> None:
    def close() -> None:
        window.typing.abandon()
        window.close()

    def keep() -> None:
        keep_in_file(window, session)
        close()

    # The boxes are named and their words are not shown, since those may be secret.
    text = tr(
        "What you typed here is not saved yet: {boxes}.\n\nCancel to go back to it, or keep it as"
        " a text file in {folder}.",
        boxes=listed(list(dict.fromkeys(unsaved.box for unsaved in window.typing.unsaved()))),
        folder=str(paths.sessions()),
    )
    options = {tr("Discard it and close"): close, tr("Keep it and close"): keep}
    choose(window, tr("Some typing is not saved"), text, options)


def _stem(session: str) -> str:
    return tr("{session} (typed text)", session=session)
