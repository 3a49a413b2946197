"""Reading the table screen from across the room."""

from royaltable.ui.kit.paint.canvas import Canvas
from tests.support.app import pixels
from tests.support.fitting import watch_fitting

SMALLEST = 20


class Spectator:
    """Waits for every page, and takes in only words that are whole, on the screen and large enough."""

    def __init__(self, screen, monkeypatch):
        self.screen, self._monkeypatch = screen, monkeypatch

    def pages(self):
        """For each page, the legible texts."""
        pages = [self._glance()]
        for _ in range(self.screen.most_pages - 1):
            self.screen.turn_page()
            pages.append(self._glance())
        return pages

    def misses(self, *needed):
        read = [text for page in self.pages() for text in page]
        return [words for words in needed if words and not any(words in text for text in read)]

    def _glance(self):
        legible, draw = [], Canvas.text

        def note_text(canvas, rect, words, *args, **options):
            height = draw(canvas, rect, words, *args, **options)
            (run, style, *_), placement = fitted[-1][1], canvas.painter.transform()
            large = style.size * placement.m22() * 720 / self.screen.height() >= SMALLEST
            inside = self.screen.rect().contains(placement.mapRect(rect).center().toPoint())
            if large and inside and run.whole and ("-" in words or not run.splits_a_word):
                legible.append(words)
            return height

        self.screen.playing.start(0)
        with self._monkeypatch.context() as patch, watch_fitting() as fitted:
            patch.setattr(Canvas, "text", note_text)
            pixels(self.screen)
        return legible
