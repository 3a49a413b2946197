"""Copying Suitors or Scenes in from another setting."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from royaltable.core.text import same_name
from royaltable.messages import tr
from royaltable.storage.settings.library import load_library
from royaltable.ui.games.royal_heart.editor.draft import Draft, Part
from royaltable.ui.games.royal_heart.editor.entries import SuitorOrScene, add, entries
from royaltable.ui.games.royal_heart.editor.outline import EntryTile
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.choices import Select
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.label import paragraph
from royaltable.ui.kit.widgets.layout import Keyed, scrolling


class BorrowDialog(Dialog):
    def __init__(self, parent: QWidget, draft: Draft, part: Part) -> None:
        self._draft, self._part = draft, part
        self._others = {
            path: other for path, other in load_library().settings.items() if path != draft.file.path
        }
        self._offered: list[SuitorOrScene] = []
        names = {path: other.name for path, other in self._others.items()}
        self._source = Select(tr("From"), names, self._show_source)
        self._tiles: Keyed[int, EntryTile] = Keyed(Flow(cell=220), self._tile)
        area = scrolling(self._tiles.layout)
        bound(area, QWidget.setMinimumHeight, 180)
        note = paragraph(tr("Each one that you click is copied in, and is then yours to change."))
        title = tr("Borrow Suitors") if part == "suitors" else tr("Borrow Scenes")
        super().__init__(parent, title, note, self._source, (area, 1), width=560)
        self.add_button(tr("Done"), self.accept, "gold")
        self._show_source(next(iter(self._others)))

    def _tile(self, place: int) -> EntryTile:
        return EntryTile(partial(self._take, place))

    def _show_source(self, path: Path) -> None:
        self._source.set(path)
        self._offered = entries(self._others[path], self._part)
        self._refresh()

    def _take(self, place: int) -> None:
        add(self._draft, self._offered[place])
        self._refresh()

    def _refresh(self) -> None:
        own = entries(self._draft.setting, self._part)
        for tile, entry in zip(self._tiles.sync(range(len(self._offered))), self._offered, strict=True):
            taken = any(same_name(entry.name, other.name) for other in own)
            tile.set(entry, "check" if taken else "", entry.description)
            tile.setChecked(taken)
