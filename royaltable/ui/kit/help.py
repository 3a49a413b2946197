"""The rules and the About box, from the Markdown in resources/rules."""

from collections.abc import Callable, Mapping

from PySide6 import QtGui
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QTextBrowser, QWidget

from royaltable import __version__
from royaltable.messages import tr
from royaltable.paths import RESOURCES
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.displays import display_of
from royaltable.ui.kit.paint.type import HEADING, TITLE, font
from royaltable.ui.kit.theme import bound, colours, dress, px, sized
from royaltable.ui.kit.widgets.card import Picture
from royaltable.ui.kit.widgets.choices import Choice
from royaltable.ui.kit.widgets.label import paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, column, row

HelpPage = str | Callable[[], QWidget]
"""The name of a file in resources/rules, or a way to make a page that is more than text."""


class MarkdownPage(QTextBrowser):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(tr("Help text"))
        self.setOpenExternalLinks(True)
        dress(self)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(18)
        self.setMarkdown((RESOURCES / "rules" / f"{name}.md").read_text(encoding="utf-8"))
        self._set_type()
        self._rule_tables()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._set_type()
            self._rule_tables()

    def _set_type(self) -> None:
        block = self.document().begin()
        while block.isValid():
            cursor, spacing = QtGui.QTextCursor(block), block.blockFormat()
            if level := spacing.headingLevel():
                spacing.setTopMargin(0 if block.position() == 0 else 18)
                heading = QtGui.QTextCharFormat()
                heading.setFont(font(sized(TITLE if level == 1 else HEADING)))
                heading.clearProperty(QtGui.QTextFormat.Property.FontSizeAdjustment)
                cursor.movePosition(cursor.MoveOperation.EndOfBlock, cursor.MoveMode.KeepAnchor)
                cursor.setCharFormat(heading)
            if not cursor.currentTable():
                spacing.setBottomMargin(3 if block.textList() else 8)
            spacing.setLineHeight(112, QtGui.QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
            cursor.setBlockFormat(spacing)
            block = block.next()

    def _rule_tables(self) -> None:
        for table in self.document().rootFrame().childFrames():
            if isinstance(table, QtGui.QTextTable):
                look = table.format()
                look.setBorderCollapse(True)
                look.setBorder(1)
                look.setBorderStyle(QtGui.QTextFrameFormat.BorderStyle.BorderStyle_Solid)
                look.setBorderBrush(colours(self)["line"])
                look.setCellPadding(6)
                look.setWidth(QtGui.QTextLength(QtGui.QTextLength.Type.PercentageLength, 100))
                table.setFormat(look)


class Help(Dialog):
    def __init__(self, parent: QWidget, title: str, pages: Mapping[str, HelpPage]) -> None:
        self._pages = pages
        self._made: dict[str, QWidget] = {}
        self._holder = column()
        self.tabs = Choice(tr("Page"), {name: name for name in pages}, self.turn_to)
        super().__init__(parent, title, row(self.tabs, STRETCH), (self._holder, 1))
        self.add_button(tr("Close"), self.accept)
        self.resize(px(860), min(px(700), display_of(self).availableSize().height() - 40))

    def turn_to(self, name: str) -> None:
        if name not in self._made:
            page = self._pages[name]
            self._made[name] = MarkdownPage(page) if isinstance(page, str) else page()
            self._holder.addWidget(self._made[name])
        for other, widget in self._made.items():
            widget.setVisible(other == name)
        self.tabs.set(name)
        self._made[name].setFocus()


def show_help(parent: QWidget, title: str, pages: Mapping[str, HelpPage], name: str) -> None:
    """Beside the game rather than over it, so that play can go on."""
    window = next((w for w in parent.findChildren(Help) if w.isVisible()), None) or Help(parent, title, pages)
    window.turn_to(name)
    window.show()
    window.raise_()
    window.activateWindow()


def show_about(parent: QWidget) -> None:
    credits = MarkdownPage("about")
    bound(credits, QWidget.setMinimumHeight, 380)
    words = paragraph(tr("Version {version}. A companion for the game master's table.", version=__version__))
    heading = row(Picture("app", 56), column(STRETCH, words, STRETCH), STRETCH, gap=14)
    dialog = Dialog(parent, tr("About Royal Table"), heading, (credits, 1), width=620)
    dialog.add_button(tr("Close"), dialog.accept, "gold")
    dialog.present()
