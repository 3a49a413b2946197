"""The cards of the aspects that are true everywhere."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.ui.games.fate.roll_draft import RollDraft, sight_of
from royaltable.ui.games.fate.widgets.actors import aspect_look, aspect_tile
from royaltable.ui.games.fate.widgets.tiles import AspectCard
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.layout import Keyed


class WorldAspects(QWidget):
    def __init__(self, draft: RollDraft) -> None:
        super().__init__()
        self._draft = draft
        self._cards = Keyed(Flow(cell=200), partial(aspect_tile, AspectCard, draft, self))
        self.setLayout(self._cards.layout)

    def refresh(self) -> None:
        aspects = sight_of(self._draft.host).world_aspects
        for tile, aspect in zip(self._cards.sync(aspect.id for aspect in aspects), aspects, strict=True):
            tile.set(aspect_look(self._draft, None, aspect))
