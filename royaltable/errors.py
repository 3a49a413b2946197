"""The failures that are the user's business."""

from royaltable.messages import Message


class PlainError(Exception):
    """An error whose message is fit to show as it is."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class Refused(PlainError):
    """The rules do not allow a command. Nothing has changed."""


class FileError(PlainError):
    """A file could not be read or written. The text names the file and the cause."""


class DamagedFile(FileError):
    """A file was read, but what it holds is not a session."""


class ChangedOnDisk(FileError):
    """Something else has written a session's file since it was read."""
