"""The Scene's card: what to read aloud, its Events in full, and her special rule."""

from PySide6.QtGui import QResizeEvent

from royaltable.games.royal_heart import prompts
from royaltable.games.royal_heart.commands.scenes import OpenScene
from royaltable.games.royal_heart.moves import scene_of
from royaltable.games.royal_heart.setting import Event
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.widgets.moments import Moments
from royaltable.ui.games.royal_heart.widgets.parts import (
    NAME,
    CourtHost,
    CourtPage,
    Heading,
    event_story,
)
from royaltable.ui.kit.paint.type import LEAD, SMALL, Type
from royaltable.ui.kit.widgets.button import Button, Do
from royaltable.ui.kit.widgets.card import Card, Secret, card
from royaltable.ui.kit.widgets.label import Label, caption, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, group, row, scrolling


class _EventCard(Card):
    def __init__(self, _place: int) -> None:
        super().__init__()
        self._label, self._terms = Label("", NAME), Label("", SMALL, "gold_text", "right")
        self._text = paragraph()
        column(
            row((self._label, 1), self._terms), self._text, STRETCH, gap=4, margin=(14, 12, 14, 8), on=self
        )

    def set(self, event: Event) -> None:
        self._label.set(event.label)
        self._terms.set(str(prompts.worth(event)))
        self._text.set(event_story(event))


class OpeningPage(CourtPage):
    def __init__(self, host: CourtHost, put_card_away: Do) -> None:
        super().__init__(host)
        self._put_card_away = put_card_away
        self._heading = Heading(hint=tr("Set the Scene, and tell them how dice can be won."))
        self.gold = self._next = Button(kind="gold")
        self._description = paragraph("", Type(24, serif=True), "text")
        self._ends, self._rule = paragraph("", LEAD, "text"), paragraph("", LEAD, "text")
        self._special = Secret(self._rule, title=tr("Special rule · only you see this"), margin=(18, 14))
        self._public = paragraph("", LEAD, "text")
        self._ruled = group(column(caption(tr("The table's rule"), "accent_text"), self._public))
        self._moments = Moments(host)
        self._events = Keyed(column(gap=8), _EventCard)
        aloud = card(
            caption(tr("Read aloud"), "accent_text"),
            self._description,
            STRETCH,
            8,
            self._ruled,
            caption(tr("Ends when"), "accent_text"),
            self._ends,
            margin=(18, 16),
        )
        story = scrolling(column((aloud, 1), self._special, self._moments, gap=10))
        self._body = group(row((story, 56), (scrolling(self._events.layout), 44), gap=10))
        column(self._heading.beside(self._next), (self._body, 1), on=self)

    def refresh(self) -> None:
        scene = scene_of(self.host.state)
        self._heading.title.set(scene.name)
        if self.host.state.phase == "opening":
            self._next.set(tr("Start the Scene"))
            self.host.bind(self._next, OpenScene())
        else:
            self._next.set(tr("Back to the Scene"))
            self._next.on_click = self._put_card_away
        self._description.set(scene.description or tr("This Scene has no description. Make one up."))
        self._ends.set(scene.ends or tr("When you say so."))
        self._rule.set(scene.special or tr("None."))
        self._special.cover(self.host.secrets_hidden)
        self._public.set(scene.rule)
        self._ruled.setVisible(bool(scene.rule))
        self._moments.refresh()
        self._moments.setVisible(bool(self.host.state.moments) and not self.host.state.planned)
        for widget, event in zip(self._events.sync(range(len(scene.events))), scene.events, strict=True):
            widget.set(event)
        self._enlarge()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._enlarge()

    def _enlarge(self) -> None:
        for label in self._body.findChildren(Label):
            # Her callbacks need some of the room.
            crowded = label is self._description and not self._moments.isHidden()
            label.enlarge(self.roominess * (0.7 if crowded else 1))
