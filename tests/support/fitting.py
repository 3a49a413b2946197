"""Seeing how text was fitted as it was drawn."""

from contextlib import contextmanager
from unittest.mock import patch

from royaltable.ui.kit.paint import canvas
from tests.support.app import settle


@contextmanager
def watch_fitting():
    """Gives a list that each text joins as it is drawn, with its block."""
    fitted, block_of = [], canvas.block_of

    def note(text, *room):
        fitted.append((text, block_of(text, *room)))
        return fitted[-1][1]

    with patch.object(canvas, "block_of", note):
        yield fitted


def drawn(widget):
    """Each text that it draws, with its size and whether it is whole."""
    settle()
    with watch_fitting() as fitted:
        widget.grab()
    return {text: (block.style.size, block.run.whole) for text, block in fitted if text}
