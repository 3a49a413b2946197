"""Keeping users' text as text where Qt would interpret it."""

_IN_HTML = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\n": "<br>"})


def tooltip(text: str) -> str:
    """Tooltips guess whether they hold HTML. This settles it, and keeps users' text as text."""
    # The table is for its padding.
    return (
        f"<qt><table cellpadding=4><tr><td>{text.translate(_IN_HTML)}</td></tr></table></qt>" if text else ""
    )


def menu_text(text: str) -> str:
    """In a menu, tab or button, a single & would become a shortcut."""
    return text.replace("&", "&&")
