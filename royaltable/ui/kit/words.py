"""Interface text."""

from html import escape

from PySide6.QtCore import QCoreApplication


def tr(text: str, /, **values: object) -> str:
    """Translate `text`, then fill in its {fields}."""
    text = QCoreApplication.translate("royaltable", text)
    return text.format(**values) if values else text


def tooltip(text: str) -> str:
    """Tooltips guess whether they hold HTML. This settles it, and keeps users' text as text."""
    return "<qt>" + escape(text).replace("\n", "<br>") + "</qt>" if text else ""


def menu_text(text: str) -> str:
    """In a menu, tab or button, a single & would become a shortcut."""
    return text.replace("&", "&&")
