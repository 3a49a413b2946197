"""The editor's first page: every setting, and every file that failed to be one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QSizePolicy, QWidget

from royaltable.games.royal_heart.setting import Setting
from royaltable.games.royal_heart.terms import scenes_text, suitors_text
from royaltable.messages import tr
from royaltable.storage.settings import library
from royaltable.ui.games.royal_heart.widgets.crest import paint_crest
from royaltable.ui.kit import theme
from royaltable.ui.kit.paint.canvas import Canvas, band, inset
from royaltable.ui.kit.paint.type import BODY, SMALL, TITLE
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Button, Do, icon_button
from royaltable.ui.kit.widgets.card import Card, Picture
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.label import Label, caption, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, row, scrolling
from royaltable.ui.kit.widgets.menus import Action, pop_up
from royaltable.ui.kit.widgets.tile import Tile


class FileActions(NamedTuple):
    """What can be done with a file."""

    open: Callable[[Path], object]
    copy: Callable[[Path], object]
    delete: Callable[[Path], object]
    restore: Callable[[Path], object]
    show_folder: Do


class _Shield(NamedTuple):
    crest: str = ""
    suitor: str = ""


class CoverLook(NamedTuple):
    name: str
    description: str
    accent: str
    shields: list[_Shield]
    scenes: int


class _Cover(Tile[CoverLook]):
    size_wanted = (340, 196)
    policy = (QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

    def __init__(self, path: Path, files: FileActions) -> None:
        super().__init__(partial(files.open, path))
        self._copy = Button(tr("Copy"), partial(files.copy, path), small=True)
        self._delete = icon_button("", "bin", partial(files.delete, path))
        column(STRETCH, row(STRETCH, self._delete, self._copy, gap=4), margin=12, on=self)
        self._delete.setHidden(path.parent == library.BUILT_IN)
        self._file_name = path.name

    def set(self, setting: Setting) -> None:
        shields = [_Shield(suitor.crest, suitor.name) for suitor in setting.suitors]
        look = CoverLook(setting.name, setting.description, setting.accent, shields, len(setting.scenes))
        self.show_look(look, tr("Open {name}", name=setting.name), f"{setting.name}\n{self._file_name}")
        self._copy.describe(tr("Copy {name}", name=setting.name))
        self._delete.set(tr("Delete {name}", name=setting.name))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        look = self.look
        canvas.colours = theme.tones_for(look.accent)
        canvas.box(rect, self.lit(canvas, "wash"), "accent" if self.underMouse() else "line", 12)
        rect = inset(rect, 16, 12)
        canvas.text(band(rect, 0, px(34)), look.name, TITLE, "accent_text", smallest=16)
        canvas.text(band(rect, px(36), px(55)), look.description, BODY, lines=3, top=True)
        side = px(34)
        shields = look.shields + [_Shield()] * (4 - len(look.shields))
        for place, shield in enumerate(shields[: int(rect.width() // side)]):
            paint_crest(
                canvas, QRectF(rect.left() + place * side - 2, rect.top() + px(98), side, side), *shield
            )
        foot = band(rect, rect.height() - px(26), px(26)).adjusted(0, 0, -px(84), 0)
        canvas.text(foot, f"{suitors_text(len(look.shields))} · {scenes_text(look.scenes)}", SMALL, "muted")


class _Broken(Card):
    def __init__(self, path: Path, files: FileActions) -> None:
        super().__init__("card", "bad")
        self.message = paragraph(tone="text")
        delete = icon_button(tr("Delete {name}", name=path.name), "bin", partial(files.delete, path))
        folder = Button(tr("Show the folder"), files.show_folder, icon="folder", small=True)
        row(
            Picture("ui/warning", 18, "bad"),
            (column(STRETCH, self.message, STRETCH, gap=0), 1),
            folder,
            delete,
            gap=10,
            margin=12,
            on=self,
        )


class SettingList(QWidget):
    def __init__(self, files: FileActions, *, new: Do, bring_in: Do) -> None:
        super().__init__()
        self._files = files
        cover = partial(_Cover, files=files)
        self._ours: Keyed[Path, _Cover] = Keyed(Flow(12, cell=340), cover)
        self._own: Keyed[Path, _Cover] = Keyed(Flow(12, cell=340), cover)
        self._broken: Keyed[Path, _Broken] = Keyed(column(margin=(0, 0, 0, 4)), partial(_Broken, files=files))
        self._empty = paragraph(
            tr("None yet. Start a new setting, copy one of those above, or drop a friend's .toml file here.")
        )
        self._restore = Button(tr("Restore…"), self._offer_deleted, "quiet", "undo")
        self.gold = Button(tr("New setting…"), new, "gold", "plus")
        words = column(
            Label(tr("Royal Heart settings"), TITLE),
            Label(
                tr("Write a world to court in. A game can mix Suitors and Scenes from several."),
                tone="muted",
            ),
            gap=0,
        )
        importing = Button(tr("Import…"), bring_in, icon="folder")
        heading = row(Picture("emblems/royal-heart", 52), 4, (words, 1), self._restore, importing, self.gold)
        sections = column(
            self._broken.layout,
            caption(tr("Built in")),
            self._ours.layout,
            10,
            caption(tr("Yours")),
            self._empty,
            self._own.layout,
            STRETCH,
        )
        column(heading, (scrolling(sections), 1), gap=16, margin=(28, 20), on=self)

    def refresh(self) -> None:
        found = library.survey()
        sound = {path: setting for path, setting in found.items() if isinstance(setting, Setting)}
        self._ours.sync(path for path in sound if path.parent == library.BUILT_IN)
        self._own.sync(path for path in sound if path not in self._ours.widgets)
        for path, cover in (self._ours.widgets | self._own.widgets).items():
            cover.set(sound[path])
        self._broken.sync(path for path in found if path not in sound)
        for path, broken in self._broken.widgets.items():
            broken.message.set(str(found[path]))
        self._empty.setHidden(bool(self._own.widgets))
        self._restore.setVisible(bool(library.deleted()))

    def _offer_deleted(self) -> None:
        restore = self._files.restore
        pop_up(self._restore, [Action(path.stem, partial(restore, path)) for path in library.deleted()])
