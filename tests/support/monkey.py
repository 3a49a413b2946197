"""Clicking whatever is on offer, as a guest who has not read the rules might."""

from PySide6.QtWidgets import QAbstractButton, QApplication

from tests.support.app import dialog, settle
from tests.support.bots import attempt, next_move

_LEAVING = ("Print", "Save as", "Another file")


def something_to_click(window, rng):
    """A button of the dialog or else of the page. Printing and files are left alone: they leave the app."""
    root = dialog(window) or window.panel
    buttons = [b for b in root.findChildren(QAbstractButton) if b.isVisible() and b.isEnabled()]
    buttons = [b for b in buttons if not b.accessibleName().startswith(_LEAVING)]
    return rng.choice(buttons) if buttons else None


def move_along(window, rng):
    """Get past whatever clicking alone cannot: a menu, a dialog, a wait, or something to type."""
    if popup := QApplication.activePopupWidget():
        if actions := [a for a in popup.actions() if a.isEnabled() and not a.isSeparator() and not a.menu()]:
            rng.choice(actions).trigger()
        popup.close()
    elif rng.random() < 0.3:
        if sheet := dialog(window):
            sheet.reject()
        else:
            attempt(window.session, next_move(window.session, rng))
    window.session.clock.advance(4)
    settle()
