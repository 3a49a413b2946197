"""Keeping users' text as text where Qt would interpret it."""

from html import escape


def tooltip(text: str) -> str:
    """Tooltips guess whether they hold HTML. This settles it, and keeps users' text as text."""
    return "<qt>" + escape(text).replace("\n", "<br>") + "</qt>" if text else ""


def menu_text(text: str) -> str:
    """In a menu, tab or button, a single & would become a shortcut."""
    return text.replace("&", "&&")
