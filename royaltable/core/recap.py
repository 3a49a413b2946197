"""The public story of a session, as Markdown."""

import re
from collections.abc import Iterable

from royaltable.core.game import Section
from royaltable.core.session import AnySession
from royaltable.messages import Message, msg


def recap(session: AnySession, title: str) -> str:
    """Made from the table view and the public log alone, so it can be shared mid-game."""
    game, view = session.game, session.view
    sections = [*game.recap(view), Section(msg("What happened"), session.log.public())]
    lines = [f"# {_escape(title)}", "", f"{_escape(game.progress(view))}. {_escape(game.house_rules(view))}."]
    for section in sections:
        if section.lines:
            lines += ["", f"## {_escape(section.title)}", "", *_bullets(section.lines)]
    return "\n".join(lines) + "\n"


def _bullets(lines: Iterable[Message | str]) -> list[str]:
    return [f"- {_escape(line)}" for line in lines]


def _escape(words: Message | str) -> str:
    text = re.sub(r"[\\`*_\[\]<>&#|~$]", r"\\\g<0>", " ".join(str(words).split()))
    # These start a nested list or a rule only at the head of a line.
    return re.sub(r"^(\d+(?=[.)])|(?=[-+=]))", r"\1\\", text)
