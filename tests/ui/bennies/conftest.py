import pytest

from royaltable.ui.kit.paint import canvas
from tests.support.app import pixels


@pytest.fixture
def written(monkeypatch):
    """Call with a widget for each text that it draws, with its size and whether it is whole."""
    drawn, fit = {}, canvas.fit

    def note(text, style, *room):
        run = fit(text, style, *room)
        drawn[text] = (style.size, run.whole)
        return run

    def read(screen):
        pixels(screen)
        drawn.clear()
        pixels(screen)
        return {text: look for text, look in drawn.items() if text}

    monkeypatch.setattr(canvas, "fit", note)
    return read
