"""Typed text that a closing game cannot take: too long, refused, or never entered."""

from pathlib import Path

from royaltable import paths
from royaltable.messages import listed, tr
from royaltable.storage.disk import make_folder, write_safely
from royaltable.storage.file_names import free_path
from royaltable.ui.kit.dialogs import choose
from royaltable.ui.kit.widgets.typed import as_document
from royaltable.ui.kit.window import Window


def keep_in_file(window: Window, session: str) -> Path:
    """Raises `FileError`."""
    path = free_path(make_folder(paths.sessions()), tr("{session} (typed text)", session=session), ".txt")
    write_safely(path, as_document(window.typing.unsaved()).encode(errors="replace"))
    return path


def ask_before_closing(window: Window, session: str) -> None:
    def close() -> None:
        window.typing.abandon()
        window.close()

    def keep() -> None:
        keep_in_file(window, session)
        close()

    # The boxes are named and their words are not shown, since those may be secret.
    text = tr(
        "What you typed here is not part of the game yet: {boxes}.\n\nCancel to go back to it, or keep it as"
        " a text file in {folder}.",
        boxes=listed(list(dict.fromkeys(unsaved.box for unsaved in window.typing.unsaved()))),
        folder=str(paths.sessions()),
    )
    options = {tr("Discard it and close"): close, tr("Keep it and close"): keep}
    choose(window, tr("Some typing is not saved"), text, options)
