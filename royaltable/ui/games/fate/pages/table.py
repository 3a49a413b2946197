"""The table in play: the scene, the roll and every character, in one view."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from royaltable.core.text import PHRASE_LIMIT
from royaltable.games.fate.commands.preparation import DescribeScene
from royaltable.games.fate.commands.struggles import AddTask, NextTurn
from royaltable.games.fate.defaults import pressing_matter
from royaltable.games.fate.matters import Challenge, Compel, Conflict, Hit, Roll
from royaltable.games.fate.state import Campaign
from royaltable.games.fate.view import TableView
from royaltable.messages import tr
from royaltable.ui.frame.page import Page
from royaltable.ui.games.fate.menus import mark_menu, points_menu, story_menu
from royaltable.ui.games.fate.roll_draft import RollDraft
from royaltable.ui.games.fate.widgets.actors import CharacterCard
from royaltable.ui.games.fate.widgets.compel_panel import CompelPanel
from royaltable.ui.games.fate.widgets.hit_panel import HitPanel
from royaltable.ui.games.fate.widgets.ready_panel import ReadyPanel
from royaltable.ui.games.fate.widgets.roll_panel import RollPanel
from royaltable.ui.games.fate.widgets.scene_area import SceneArea
from royaltable.ui.games.fate.widgets.tiles import Coins, CoinsLook, Pill, PillLook, SceneTitle, TitleLook
from royaltable.ui.kit.dialogs import ask_text
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.card import Card
from royaltable.ui.kit.widgets.fields import Entry
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.label import caption
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, group, row, scrolling
from royaltable.ui.kit.widgets.menus import pop_up

Panel = ReadyPanel | RollPanel | HitPanel | CompelPanel
_PANELS: dict[type, type[Panel]] = {Compel: CompelPanel, Hit: HitPanel, Roll: RollPanel}


class _Room(QWidget):
    """A share of the page that never asks for more, so that nothing else moves when its content does."""

    def __init__(self, content: QWidget, width: int, height: int) -> None:
        super().__init__()
        self._content, self._least = content, (width, height)
        content.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(*map(px, self._least))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._content.setGeometry(self.rect())


class TablePage(Page[Campaign, TableView]):
    def __init__(self, draft: RollDraft) -> None:
        super().__init__(draft.host)
        self._draft = draft
        self._title = SceneTitle(self._ask_title)
        self._pool = Coins(None, partial(points_menu, self.host, self, None))
        self._pool.setFixedWidth(px(92))
        self._story = Button(
            tr("Story"),
            self._offer_story,
            icon="down",
            tip=tr("Conflicts, contests, challenges, nights and milestones"),
            small=True,
        )
        self._marks = Keyed(Flow(gap=3), self._make_mark)
        self._task = Entry(tr("Add a task"), self._add_task, tr("Another task"), limit=PHRASE_LIMIT)
        self._task.setFixedWidth(px(120))
        self._strip = group(row((self._marks.layout, 1), self._task, gap=4))
        self.scene = SceneArea(draft)
        head = row((self._title, 1), caption(tr("GM")), self._pool, self._story, gap=4)
        left = group(column(head, self._strip, (self.scene, 1), gap=4))
        matter = Card()
        self._holder = column(margin=8, on=matter)
        self._panels: dict[type[Panel], Panel] = {}
        self.panel: Panel | None = None
        self.cards = Keyed(row(gap=5), partial(CharacterCard, draft))
        seats = scrolling(row(STRETCH, (self.cards.layout, 1000), STRETCH, gap=0), sideways=True)
        top = row((_Room(left, 440, 276), 56), (_Room(matter, 410, 276), 44), gap=10)
        self._halves = column(top, _Room(seats, 300, 212), gap=8, on=self)
        self._seats_share = 0

    def refresh(self) -> None:
        state = self.host.state
        title = state.scene.title or tr("Scene {number}", number=state.scene_number)
        struggle = self.host.view.struggle
        calm = state.world.title if state.scene.title else tr("Click to name the scene")
        look = TitleLook(title, str(struggle.title) if struggle else calm or tr("The scene"))
        self._title.show_look(look, tr("Scene title: {title}", title=title), title)
        self._pool.show_look(
            CoinsLook(state.pool),
            tr("The GM's pool: {points}", points=state.pool),
            tr("1 for each character, anew each scene"),
        )
        self._share_height()
        self._show_struggle()
        self.scene.refresh(state.scene)
        for card, player in zip(
            self.cards.sync(player.id for player in state.players), state.players, strict=True
        ):
            card.refresh(player)
        self._show_panel(_PANELS.get(type(pressing_matter(state)), ReadyPanel))

    def space(self) -> None:
        if isinstance(self.host.state.struggle, Conflict):
            self.host.do(NextTurn())

    def focus_seat(self, number: int) -> None:
        """Go to a character's approaches by their place in the row, or with 0 to the opposition's."""
        cards = (
            list(self.cards.widgets.values())[number - 1 :]
            if number
            else list(self.scene.foes.widgets.values())
        )
        if cards:
            next(iter(cards[0].chips.values())).setFocus(Qt.FocusReason.ShortcutFocusReason)
        else:
            self.host.notify(tr("Nobody sits there."))

    def _share_height(self) -> None:
        """The characters take the share that their aspects need, and the scene has the rest."""
        players = self.host.state.players
        lines = max([4, *(len(player.written) for player in players)])
        share = min(48, (16 if len(players) <= 4 else 24) + 5 * lines)
        if share != self._seats_share:
            self._seats_share = share
            self._halves.setStretch(0, 100 - share)
            self._halves.setStretch(1, share)

    def _show_panel(self, kind: type[Panel]) -> None:
        if kind not in self._panels:
            self._panels[kind] = kind(self._draft)
            self._panels[kind].hide()
            self._holder.addWidget(self._panels[kind])
        left, self.panel = self.panel, self._panels[kind]
        if left is not None and left is not self.panel:
            # Qt would hand the focus to whichever control came next, ready to be pressed by mistake.
            if (focused := QApplication.focusWidget()) and left.isAncestorOf(focused):
                self.setFocus()
            left.hide()
        self.panel.refresh()
        self.panel.show()
        self.gold = self.panel.gold

    def _show_struggle(self) -> None:
        struggle = self.host.view.struggle
        marks = struggle.marks if struggle else []
        for pill, mark in zip(self._marks.sync(range(len(marks))), marks, strict=True):
            words = str(mark.words)
            title = struggle.title if struggle else ""
            pill.show_look(PillLook(words, mark.current, mark.done), f"{title}: {words}", f"{title}\n{words}")
        self._strip.setVisible(struggle is not None)
        self._task.setVisible(isinstance(self.host.state.struggle, Challenge))

    def _make_mark(self, place: int) -> Pill:
        return Pill(None, partial(mark_menu, self.host, place))

    def _offer_story(self) -> None:
        pop_up(self._story, story_menu(self._draft, self))

    def _ask_title(self) -> None:
        prompt, title = tr("Where are we, and what is going on?"), self.host.state.scene.title
        ask_text(self, tr("Name the scene"), prompt, tr("Name it"), self._retitle, title, PHRASE_LIMIT)

    def _retitle(self, text: str) -> None:
        self.host.do_or_raise(DescribeScene(scene=self.host.state.scene.id, part="title", text=text))

    def _add_task(self, text: str) -> bool:
        return self.host.do(AddTask(text=text))
