"""The table in play: the scene, the roll and every character, in one view."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from royaltable.core.text import PHRASE_LIMIT
from royaltable.games.fate.commands.preparation import DescribeScene
from royaltable.games.fate.commands.struggles import AddTask, NextTurn
from royaltable.games.fate.matters import Challenge, Conflict
from royaltable.games.fate.state import Campaign
from royaltable.games.fate.terms import APPROACHES
from royaltable.games.fate.view import TableView
from royaltable.messages import tr
from royaltable.ui.frame.page import Page
from royaltable.ui.games.fate.menus import points_menu, presence_menu
from royaltable.ui.games.fate.roll_draft import RollDraft
from royaltable.ui.games.fate.story_menus import mark_menu, story_menu
from royaltable.ui.games.fate.widgets.actors import ActorCard, CharacterCard
from royaltable.ui.games.fate.widgets.inbox import Inbox
from royaltable.ui.games.fate.widgets.matter_card import MatterCard
from royaltable.ui.games.fate.widgets.scene_area import SceneArea
from royaltable.ui.games.fate.widgets.tiles import (
    AbsentCard,
    Coins,
    CoinsLook,
    Pill,
    PillLook,
    SceneTitle,
    TitleLook,
)
from royaltable.ui.kit.dialogs import ask_text
from royaltable.ui.kit.theme import bound, px
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.fields import Entry
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.label import caption
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, group, row, scrolling
from royaltable.ui.kit.widgets.menus import pop_up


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
        bound(self._pool, QWidget.setFixedWidth, 92)
        self._story = Button(
            tr("Story"),
            self._offer_story,
            icon="down",
            tip=tr("Conflicts, contests, challenges, scenes, nights and milestones"),
            small=True,
        )
        self._marks = Keyed(Flow(gap=2), self._make_mark)
        self._task = Entry(tr("Add a task"), self._add_task, tr("Another task"), limit=PHRASE_LIMIT)
        bound(self._task, QWidget.setFixedWidth, 120)
        self._strip = group(row((column(STRETCH, self._marks.layout, STRETCH, gap=0), 1), self._task, gap=4))
        head = row((self._title, 3), (self._strip, 7), caption(tr("GM")), self._pool, self._story, gap=4)
        self.scene, self.inbox, self._matter = SceneArea(draft), Inbox(draft), MatterCard(draft, self)
        self._left, self._right = column((self.scene, 1), gap=4), column(self.inbox, (self._matter, 1), gap=4)
        rooms = (_Room(group(self._left), 415, 200), 63), (_Room(group(self._right), 400, 200), 37)
        middle = row(*rooms, gap=8)
        upper = _Room(group(column(head, (middle, 1), gap=3)), 825, 340)
        self.cards = Keyed(row(gap=5), partial(CharacterCard, draft))
        self._absent = Keyed(column(gap=4), self._make_absent)
        absent = column(self._absent.layout, STRETCH, gap=0)
        seats = scrolling(row(STRETCH, (self.cards.layout, 1000), absent, STRETCH, gap=0), sideways=True)
        self._halves = column(upper, _Room(seats, 300, 204), gap=6, on=self)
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
            tr("1 for each character in the scene, anew each scene"),
        )
        self._share_height()
        self._show_struggle()
        self._show_players()
        self.inbox.refresh()
        self.gold = self._matter.refresh().gold
        self.scene.refresh(state.scene)

    def space(self) -> None:
        if isinstance(self.host.state.struggle, Conflict):
            self.host.do(NextTurn())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_inbox()

    def focus_seat(self, number: int) -> None:
        """Go to a character's approaches by their place in the row, or with 0 to the opposition's."""
        cards: Sequence[ActorCard] = [*self.scene.foes.widgets.values()]
        if number:
            cards = [*self.cards.widgets.values()][number - 1 :]
        if cards:
            next(iter(cards[0].methods.chips.values())).setFocus(Qt.FocusReason.ShortcutFocusReason)
        else:
            self.host.notify(tr("Nobody sits there."))

    def _show_players(self) -> None:
        state = self.host.state
        party, absent = state.party, [player for player in state.players if player.presence != "here"]
        for card, player in zip(self.cards.sync(player.id for player in party), party, strict=True):
            card.refresh(player, state.scene)
        self._absent.layout.setContentsMargins(5 * bool(absent), 0, 0, 0)
        for tile, player in zip(self._absent.sync(player.id for player in absent), absent, strict=True):
            note = tr("Away") if player.presence == "away" else tr("Elsewhere")
            tile.show_look(TitleLook(player.called, note), f"{note}: {player.called}", player.called)

    def _share_height(self) -> None:
        """By the size of the group and the dials alone, so no move in a fight shifts the gold button."""
        state = self.host.state
        skills = len(state.dials.approaches) > len(APPROACHES) or len(state.dials.tracks) > 1
        share = 42 if skills or len(state.players) > 5 else 34
        if share != self._seats_share:
            self._seats_share = share
            self._halves.setStretch(0, 100 - share)
            self._halves.setStretch(1, share)
            self._place_inbox()

    def _place_inbox(self) -> None:
        """Over the roll, unless that would squeeze it. The scene can scroll, and the roll cannot."""
        roomy = self.height() * (100 - self._seats_share) / 100 >= px(392)
        home, other = (self._right, self._left) if roomy else (self._left, self._right)
        if home.indexOf(self.inbox) < 0:
            other.removeWidget(self.inbox)
            home.insertWidget(0, self.inbox)
            self.inbox.refresh()

    def _show_struggle(self) -> None:
        struggle = self.host.view.struggle
        marks = struggle.marks if struggle else []
        for pill, mark in zip(self._marks.sync(range(len(marks))), marks, strict=True):
            words = str(mark.words)
            title = struggle.title if struggle else ""
            pill.show_look(PillLook(words, mark.current, mark.done), f"{title}: {words}", f"{title}\n{words}")
        self._strip.setVisible(struggle is not None)
        challenge = isinstance(self.host.state.struggle, Challenge)
        begun = challenge and len(marks) == 1 and self._task.isHidden() and self.isVisible()
        self._task.setVisible(challenge)
        if begun:
            # The next task's letters would otherwise be taken for shortcuts.
            self._task.setFocus()

    def _make_mark(self, place: int) -> Pill:
        return Pill(None, partial(mark_menu, self.host, place))

    def _make_absent(self, who: str) -> AbsentCard:
        return AbsentCard(None, partial(presence_menu, self.host, who))

    def _offer_story(self) -> None:
        pop_up(self._story, story_menu(self._draft, self))

    def _ask_title(self) -> None:
        prompt, title = tr("Where are we, and what is going on?"), self.host.state.scene.title
        ask_text(self, tr("Name the scene"), prompt, tr("Name it"), self._retitle, title, PHRASE_LIMIT)

    def _retitle(self, text: str) -> None:
        self.host.do_or_raise(DescribeScene(scene=self.host.state.scene.id, part="title", text=text))

    def _add_task(self, text: str) -> bool:
        return self.host.do(AddTask(text=text))
