"""What each game night came to. All of it is public."""

from royaltable.core.model import Count, Model, Moment, StoredMessage
from royaltable.messages import Argument, Mention, Message, joined

RECALLED = 6
"""How many deeds stand in for a summary that nobody wrote."""


class Night(Model):
    number: Count = 0
    began: Moment = 0
    """0 if it is not known."""
    summary: str = ""
    deeds: list[StoredMessage] = []

    @property
    def recalled(self) -> list[Message]:
        return [joined([line]) for line in self.summary.splitlines() if line] or self.deeds[-RECALLED:]

    def with_deed(self, deed: Message) -> "Night":
        return self.model_copy(update={"deeds": [*self.deeds, _spelled_out(deed)]})


def _spelled_out(message: Message) -> Message:
    """The journal is read without the log's list of names."""
    args: dict[str, Argument] = {
        slot: arg.name if isinstance(arg, Mention) else _spelled_out(arg) if isinstance(arg, Message) else arg
        for slot, arg in message.args.items()
    }
    return Message(message.text, args, message.many)
