"""From format 1 to 2."""

from royaltable.storage.sessions.document import Document


def migrate(document: Document) -> None:
    return  # SHIM
