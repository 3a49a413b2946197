"""Typed text that a closing window cannot take: too long, refused, or never entered."""

from pathlib import Path

from PySide6.QtGui import QGuiApplication

from royaltable import paths
from royaltable.messages import listed, tr
from royaltable.storage.disk import decode, read_bytes
from royaltable.storage.sessions import kept_typing
from royaltable.ui.kit.dialogs import choose
from royaltable.ui.kit.widgets.typed import as_document
from royaltable.ui.kit.window import Window


def keep_in_file(window: Window, session: str) -> Path:
    """Raises `FileError`."""
    return kept_typing.add(session, as_document(window.typing.unsaved()))


def offer_what_was_kept(window: Window, session: Path) -> None:
    """Until the next move is saved. The app may have been ended with no chance to say where the text went."""
    kept = kept_typing.of(session)
    if not kept:
        return

    def copy() -> None:
        QGuiApplication.clipboard().setText(
            "\n".join(decode(read_bytes(file, megabytes=50)) for file in kept)
        )
        window.notice.notify(tr("Copied. Paste it where it belongs."))

    text = tr(
        "When this game last closed, some typing was too long, refused or not yet entered. It is in {files}.",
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
