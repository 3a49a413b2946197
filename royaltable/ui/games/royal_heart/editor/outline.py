"""The setting's table of contents, with a mark on whatever has a hint."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QSizePolicy, QWidget

from royaltable.games.royal_heart.balance import Check, scene_checks, setting_checks, suitor_checks
from royaltable.games.royal_heart.setting import Setting, Suitor
from royaltable.messages import tr
from royaltable.paths import known_crests
from royaltable.ui.games.royal_heart.editor.draft import Draft, Part, Spot
from royaltable.ui.games.royal_heart.editor.entries import SuitorOrScene, entries, title
from royaltable.ui.games.royal_heart.widgets.crest import paint_crest
from royaltable.ui.kit.paint.canvas import Canvas, square
from royaltable.ui.kit.paint.type import BODY, STRONG
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Button, Do
from royaltable.ui.kit.widgets.label import caption
from royaltable.ui.kit.widgets.layout import Keyed, column, row
from royaltable.ui.kit.widgets.tile import Tile


def checks(setting: Setting, spot: Spot) -> list[Check]:
    if spot.part == "suitors":
        return suitor_checks(setting.suitors[spot.place], known_crests())
    return scene_checks(setting.scenes[spot.place]) if spot.part == "scenes" else setting_checks(setting)


class EntryLook(NamedTuple):
    name: str
    crest: str
    icon: str
    """Stands in for a crest."""
    mark: str


class EntryTile(Tile[EntryLook]):
    size_wanted = (120, 29)
    policy = (QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

    def __init__(self, on_click: Do) -> None:
        super().__init__(on_click)
        self.setCheckable(True)

    def set(self, entry: SuitorOrScene | None, mark: str = "", tip: str = "") -> None:
        """With no entry it stands for the world. `mark` is an icon."""
        if entry is None:
            look = EntryLook(tr("The world"), "", "crown", mark)
        elif isinstance(entry, Suitor):
            look = EntryLook(title(entry), entry.crest, "", mark)
        else:
            look = EntryLook(title(entry), "", "heart" if entry.only_last else "sparkle", mark)
        self.show_look(look, look.name, f"{look.name}\n{tip}".strip())

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        name, crest, icon, mark = self.look
        chosen = self.isChecked()
        if chosen or self.underMouse():
            canvas.box(rect, self.lit(canvas, "wash" if chosen else "card"), "accent" if chosen else None, 7)
        centre = QPointF(px(17), rect.center().y())
        if icon:
            canvas.picture(square(centre, px(15)), f"ui/{icon}", "accent_text")
        else:
            paint_crest(canvas, square(centre, px(23)), crest, name)
        canvas.text(rect.adjusted(px(34), 0, -px(26 if mark else 6), 0), name, STRONG if chosen else BODY)
        if mark:
            spot = square(QPointF(rect.right() - px(15), centre.y()), px(14))
            canvas.picture(spot, f"ui/{mark}", "gold_text")


class Outline(QWidget):
    def __init__(self, draft: Draft, add: Callable[[Part], object], borrow: Callable[[Part], object]) -> None:
        super().__init__()
        self._draft = draft
        self._lists: dict[Part, Keyed[Spot, EntryTile]] = {}
        self._buttons: list[Button] = []
        self._world = self._tile(Spot())
        layout = column(self._world, gap=4, margin=10, on=self)
        sections: dict[Part, tuple[str, str, str]] = {
            "suitors": (tr("Suitors"), tr("Add a Suitor"), tr("Borrow Suitors from another setting")),
            "scenes": (tr("Scenes"), tr("Add a Scene"), tr("Borrow Scenes from another setting")),
        }
        for part, (heading, adding, borrowing) in sections.items():
            self._lists[part] = Keyed(column(gap=0), self._tile)
            new = Button(adding, partial(add, part), icon="plus", small=True)
            other = Button(tr("Borrow…"), partial(borrow, part), "quiet", small=True)
            other.describe(borrowing, borrowing)
            self._buttons += [new, other]
            layout.addLayout(column(8, row(8, caption(heading)), self._lists[part].layout, gap=4))
            layout.addLayout(row((new, 1), other, gap=4))
        layout.addStretch()

    @property
    def current(self) -> EntryTile:
        spot = self._draft.spot
        return self._world if spot.part == "world" else self._lists[spot.part].widgets[spot]

    def refresh(self) -> None:
        self._show(self._world, Spot(), None)
        for part, tiles in self._lists.items():
            listed = entries(self._draft.setting, part)
            tiles.sync(Spot(part, place) for place in range(len(listed)))
            for (spot, tile), entry in zip(tiles.widgets.items(), listed, strict=True):
                self._show(tile, spot, entry)
        for button in self._buttons:
            button.setHidden(self._draft.file.built_in)

    def _tile(self, spot: Spot) -> EntryTile:
        return EntryTile(partial(self._draft.go, spot))

    def _show(self, tile: EntryTile, spot: Spot, entry: SuitorOrScene | None) -> None:
        hints = [str(check.hint) for check in checks(self._draft.setting, spot) if not check.met]
        tile.set(entry, "warning" if hints else "", "\n".join(hints))
        tile.setChecked(spot == self._draft.spot)
