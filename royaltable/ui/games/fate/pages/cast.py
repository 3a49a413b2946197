"""The cast: every villain, ally and kind of mook in the campaign, wherever they are."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.text import PHRASE_LIMIT
from royaltable.games.fate.cast import Foe
from royaltable.games.fate.commands.cast import BringIn, RemoveFromCast
from royaltable.games.fate.commands.opposition import AddFoe
from royaltable.games.fate.state import Campaign
from royaltable.games.fate.terms import HIGH_CONCEPT
from royaltable.games.fate.view import TableView
from royaltable.messages import tr
from royaltable.ui.frame.page import Page
from royaltable.ui.games.fate.drawing import scene_name
from royaltable.ui.games.fate.roll_draft import FateHost
from royaltable.ui.games.fate.widgets.foe_sheet import FoeSheet
from royaltable.ui.games.fate.widgets.tiles import ListRow, RowLook
from royaltable.ui.kit.paint.type import LEAD, TITLE
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.button import Button, Do, icon_button
from royaltable.ui.kit.widgets.card import Secret
from royaltable.ui.kit.widgets.fields import Entry, commit_typing
from royaltable.ui.kit.widgets.label import Label, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, group, row, scrolling
from royaltable.ui.kit.widgets.menus import pop_up
from royaltable.ui.kit.widgets.tile import steady


class CastPage(Page[Campaign, TableView]):
    gold: Button

    def __init__(self, host: FateHost, go_on: Do) -> None:
        super().__init__(host)
        self._who = ""
        self._entry = Entry(
            tr("Find or add to the cast"), self._enter, tr("A name, then Enter"), limit=PHRASE_LIMIT
        )
        self._entry.textChanged.connect(self.refresh)
        kinds = [
            Button(words, partial(self._press, mooks), icon="plus", small=True)
            for mooks, words in ((False, tr("Villain")), (True, tr("Mooks")))
        ]
        self._list = Keyed[str, ListRow](column(gap=4), lambda who: ListRow(partial(self.open_sheet, who)))
        names = group(
            column(self._entry, row(*kinds, gap=4), (scrolling(column(self._list.layout, STRETCH)), 1), gap=6)
        )
        bound(names, QWidget.setFixedWidth, 216)
        self._sheets = Keyed(column(), partial(FoeSheet, host))
        self._where = steady(Label("", tone="muted"))
        self._bring = Button(tr("Bring into a scene"), self._offer_scenes, icon="down", small=True)
        self._remove = icon_button("", "bin")
        self._foot = group(row((self._where, 1), self._bring, self._remove, gap=6))
        self._empty = _invitation()
        sheet = column((self._sheets.layout, 1), self._foot, (self._empty, 1), gap=4)
        self._secret = Secret((row(names, (sheet, 1), gap=14), 1))
        bound(self._secret, QWidget.setMinimumWidth, 680)
        self.gold = Button("", go_on, "gold")
        lead = Label(tr("At the table, type a few letters of a name to bring them in."), tone="muted")
        self.heading = row((column(Label(tr("The cast"), TITLE), lead, gap=0), 1), self.gold)
        column(self.heading, (self._secret, 1), on=self)

    def refresh(self) -> None:
        state = self.host.state
        self.gold.set(tr("Back to the table") if state.night else tr("Back to the characters"))
        self._secret.cover(self.host.secrets_hidden)
        if self.host.secrets_hidden:
            return
        cast = state.cast
        shown = [foe for foe in cast if foe.id == self._who] or cast[:1]
        self._who = shown[0].id if shown else ""
        found = state.cast_matching(self._entry.text()) if self._entry.text().strip() else cast
        for tile, foe in zip(self._list.sync(foe.id for foe in found), found, strict=True):
            look = RowLook(foe.name, _part(foe), foe.id == self._who)
            tile.show_look(look, tr("Sheet of {name}", name=foe.name), f"{foe.name}\n{look.note}")
        for sheet, foe in zip(self._sheets.sync(foe.id for foe in shown), shown, strict=True):
            sheet.refresh(foe)
            scene = state.scene_of(foe.id)
            self._where.set(tr("In {scene}", scene=scene_name(scene)) if scene else tr("Not in any scene"))
            self._remove.set(tr("Remove {name} from the cast", name=foe.name))
            self.host.bind(self._remove, RemoveFromCast(character=foe.id))
        self._foot.setVisible(bool(shown))
        self._empty.setHidden(bool(shown))

    def open_sheet(self, who: str) -> None:
        commit_typing(self.window())
        self._who = who
        self.refresh()

    def _enter(self, text: str) -> bool:
        if found := self.host.state.cast_matching(text):
            self.open_sheet(found[0].id)
            return True
        return self._add(text, mooks=text.lstrip()[:1].isdigit())

    def _press(self, mooks: bool) -> None:
        self._entry.setFocus()
        if not self._entry.text().strip():
            self.host.notify(tr("Type its name in the box first."))
        elif self._add(self._entry.text(), mooks):
            self._entry.clear()

    def _add(self, name: str, mooks: bool) -> bool:
        known = {foe.id for foe in self.host.state.cast}
        if added := self.host.do(AddFoe(scene=None, name=name, mooks=mooks)):
            self.open_sheet(next((foe.id for foe in self.host.state.cast if foe.id not in known), self._who))
        return added

    def _offer_scenes(self) -> None:
        host = self.host
        items = [
            host.action(
                tr("The scene on the table") if scene is host.state.scene else scene_name(scene),
                BringIn(character=self._who, scene=scene.id),
            )
            for scene in host.state.scenes
        ]
        pop_up(self._bring, items)


def _part(foe: Foe) -> str:
    kind = tr("Ally") if foe.friendly else tr("Mooks") if foe.is_mook else tr("Villain")
    return " · ".join(filter(None, (kind, foe.good_at if foe.is_mook else foe.aspects[HIGH_CONCEPT].text)))


def _invitation() -> QWidget:
    words = tr(
        "Everyone you add to a scene is kept here with their sheet and your notes. Type a name on the left to"
        " write someone up ahead of time."
    )
    return group(column(STRETCH, paragraph(words, LEAD, align="centre"), STRETCH, margin=(90, 0)))
