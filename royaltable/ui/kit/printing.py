"""Printouts: one drawing serves the preview, a PDF and the printer."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QPagedPaintDevice, QPageSize, QPainter, QPdfWriter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from royaltable.errors import FileError
from royaltable.messages import msg, tr
from royaltable.storage.disk import write_safely
from royaltable.storage.preferences import Preferences
from royaltable.ui.kit import theme
from royaltable.ui.kit.dialogs import Dialog, path_to_save
from royaltable.ui.kit.paint.canvas import Canvas, inset
from royaltable.ui.kit.paint.colours import palette
from royaltable.ui.kit.widgets.card import Painted
from royaltable.ui.kit.widgets.choices import Choice, Stepper
from royaltable.ui.kit.widgets.layout import STRETCH, row
from royaltable.ui.kit.window import Window

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
# Half an inch, which every home printer can reach.
MARGIN = 36

Page = Callable[[Canvas, QRectF], None]
"""Draws one page inside its margins, in points, in the light theme's tones."""


class Printout(NamedTuple):
    title: str
    pages: Sequence[Page]
    accent: str


def page_size(paper: str) -> QSizeF:
    return QPageSize(PAPERS[paper]).size(QPageSize.Unit.Point)


def draw_page(painter: QPainter, printout: Printout, number: int, paper: str, width: float) -> None:
    size = page_size(paper)
    canvas = Canvas(painter, palette(False, printout.accent))
    with canvas.layer():
        painter.scale(width / size.width(), width / size.width())
        printout.pages[number](canvas, inset(QRectF(0, 0, size.width(), size.height()), MARGIN))


def save_pdf(printout: Printout, paper: str, path: Path) -> None:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(printout.title)
    writer.setCreator("Royal Table")
    writer.setPageSize(QPageSize(PAPERS[paper]))
    writer.setPageMargins(QMarginsF())
    _draw_all(writer, printout, paper, range(len(printout.pages)))
    write_safely(path, bytes(buffer.data().data()))


def _draw_all(device: QPagedPaintDevice, printout: Printout, paper: str, numbers: Sequence[int]) -> None:
    painter = QPainter()
    if not painter.begin(device):
        raise FileError(msg("The printer did not take the job. Save a PDF and print that instead."))
    try:
        # The printer's dialog may have chosen other paper than the preview did.
        size = page_size(paper)
        width = min(device.width(), device.height() * size.width() / size.height())
        for number in numbers:
            if number != numbers[0]:
                device.newPage()
            draw_page(painter, printout, number, paper, width)
    finally:
        painter.end()


class _Proof(Painted):
    def __init__(self, printout: Printout, paper: str) -> None:
        super().__init__()
        self.printout, self.paper, self.number = printout, paper, 0
        self.setAccessibleName(tr("Preview of the page"))

    def sizeHint(self) -> QSize:
        return QSize(440, 620)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        size = page_size(self.paper)
        size *= min(rect.width() / size.width(), rect.height() / size.height())
        canvas.painter.translate((rect.width() - size.width()) / 2, 0)
        canvas.box(QRectF(0, 0, size.width(), size.height()), QColor("white"), "line", 2)
        draw_page(canvas.painter, self.printout, self.number, self.paper, size.width())


class Preview(Dialog):
    def __init__(self, parent: QWidget, preferences: Preferences, printout: Printout) -> None:
        letter = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        self._preferences = preferences
        self._proof = _Proof(printout, preferences.paper or ("Letter" if letter else "A4"))
        self._paper = Choice(tr("Paper"), {"A4": tr("A4"), "Letter": tr("Letter")}, self._use_paper)
        self._page = Stepper(tr("Page"), self._turn)
        controls = row(self._paper, STRETCH, self._page)
        super().__init__(parent, printout.title, controls, (self._proof, 1), width=560)
        self.add_button(tr("Close"), self.reject, "quiet")
        self.add_button(tr("Save as PDF…"), self._save)
        self.add_button(tr("Print…"), self._print, "gold")
        self._turn(0)

    def _use_paper(self, paper: str) -> None:
        self._proof.paper = self._preferences.paper = paper
        self._preferences.save()
        self._turn(0)

    def _turn(self, step: int) -> None:
        proof, pages = self._proof, len(self._proof.printout.pages)
        proof.number = (proof.number + step) % pages
        self._page.set(tr("Page {number} of {pages}", number=proof.number + 1, pages=pages))
        self._paper.set(proof.paper)
        proof.update()

    def _save(self) -> None:
        printout = self._proof.printout
        if path := path_to_save(self, tr("Save as PDF"), printout.title, "PDF", ".pdf"):
            self.attempt(lambda: self._save_to(path))

    def _save_to(self, path: Path) -> None:
        save_pdf(self._proof.printout, self._proof.paper, path)
        if isinstance(window := self.parent(), Window):
            window.notice.notify(tr("Saved as “{name}”.", name=path.name))

    def _print(self) -> None:
        printout, paper = self._proof.printout, self._proof.paper
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(printout.title)
        printer.setPageSize(QPageSize(PAPERS[paper]))
        printer.setFullPage(True)
        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, len(printout.pages))
        if dialog.exec():
            wanted = printer.pageRanges()
            numbers = [n for n in range(len(printout.pages)) if wanted.isEmpty() or wanted.contains(n + 1)]
            self.attempt(lambda: _draw_all(printer, printout, paper, numbers))


def preview(parent: QWidget, preferences: Preferences, title: str, pages: Sequence[Page]) -> Preview:
    dialog = Preview(parent, preferences, Printout(title, pages, theme.accent(parent)))
    dialog.present()
    return dialog
