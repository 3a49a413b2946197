"""The error for a roll that cannot be made."""

from royaltable.errors import PlainError
from royaltable.messages import Message


class DiceError(PlainError):
    """`text[start:end]` is the place at fault in the text as typed."""

    def __init__(self, message: Message, start: int, end: int) -> None:
        super().__init__(message)
        self.start = start
        self.end = end
