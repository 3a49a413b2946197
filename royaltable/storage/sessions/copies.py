"""What a copy of a session may hold. In some games, playing a copy to its end would spoil the original."""

from pathlib import Path

from royaltable.errors import FileError
from royaltable.storage.disk import read_bytes
from royaltable.storage.sessions import session_format
from royaltable.storage.sessions.document import MEGABYTES


def stripped(original: Path, data: bytes | None = None) -> bytes | None:
    """The original, or `data` that came from it, less what its game keeps from copies.

    None if the copy is to be whole: nothing needs keeping, or the original does not open.
    """
    try:
        session = session_format.load(read_bytes(original, MEGABYTES), original)
        if data is not None:
            session = session_format.load(data, original)
    except FileError:
        return None
    return session_format.dump(session) if session.strip_for_copy() else None
