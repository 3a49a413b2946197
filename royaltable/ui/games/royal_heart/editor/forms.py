"""The editor's three kinds of page: the world, a Suitor and a Scene."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.games.royal_heart.setting import MOST_DICE, Scene, Suitor
from royaltable.games.royal_heart.terms import SUITOR_VIRTUE_NAMES
from royaltable.messages import tr
from royaltable.storage.settings.reader import MOST_MINUTES
from royaltable.ui.games.royal_heart.editor import rows
from royaltable.ui.games.royal_heart.editor.boxes import NumberBox, TextBox, titled
from royaltable.ui.games.royal_heart.editor.draft import Draft
from royaltable.ui.games.royal_heart.editor.pickers import Accents, CrestButton
from royaltable.ui.kit.paint.type import HEADING, TITLE
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.card import card
from royaltable.ui.kit.widgets.choices import Switch
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.label import Label, caption
from royaltable.ui.kit.widgets.layout import STRETCH, Item, column, group, row


class Form(QWidget):
    def __init__(self, draft: Draft, name: str, about: str) -> None:
        super().__init__()
        self.draft = draft
        self.name = TextBox(draft, tr("Name"), name, TITLE)
        self.description = TextBox(draft, tr("Description"), about, lines=2)

    def refresh(self) -> None:
        raise NotImplementedError

    def _lay_out(self, *items: Item) -> None:
        column(*items, STRETCH, gap=10, margin=(0, 0, 4, 0), on=self)

    def _introduce(self, subject: object) -> None:
        self.name.bind(subject, "name")
        self.description.bind(subject, "description")


class WorldForm(Form):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft, tr("Name the setting"), tr("Where are we, and why does she need a husband?"))
        self._accents = Accents(self._use_accent)
        self._questions = rows.questions(draft, tr("Questions for the Princess"))
        self._lay_out(card(self.name, self.description, titled(tr("Colour"), self._accents)), self._questions)

    def refresh(self) -> None:
        setting = self.draft.setting
        self._introduce(setting)
        self._accents.set(setting.accent)
        self._questions.set(setting.princess_questions)

    def _use_accent(self, accent: str) -> None:
        self.draft.put(self.draft.setting, "accent", accent)


class SuitorForm(Form):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft, tr("Name the Suitor"), tr("Who is he, and what is the matter with him?"))
        self._crest = CrestButton(self._use_crest)
        self._virtues = {
            virtue: NumberBox(draft, str(name), MOST_DICE, HEADING)
            for virtue, name in SUITOR_VIRTUE_NAMES.items()
        }
        self._charms, self._questions = rows.charms(draft), rows.questions(draft, tr("His questions"))
        self._spares = rows.spares(draft)
        self._wins = TextBox(draft, tr("If he wins"), tr("What sort of king does he make?"))
        self._loses = TextBox(draft, tr("If he loses"), tr("How does he take it?"))
        epilogue = card(
            Label(tr("His epilogue"), HEADING),
            titled(tr("If he wins"), self._wins),
            titled(tr("If he loses"), self._loses),
        )
        ratings = Flow(gap=4)
        for virtue, box in self._virtues.items():
            ratings.addWidget(
                group(row(caption(str(SUITOR_VIRTUE_NAMES[virtue])), box, margin=(0, 0, 14, 0)))
            )
        words = column(self.name, self.description, group(ratings))
        heading = card(row(column(self._crest, STRETCH), (words, 1), gap=12))
        self._lay_out(heading, self._charms, self._questions, self._spares, epilogue)

    @property
    def _suitor(self) -> Suitor:
        return self.draft.setting.suitors[self.draft.spot.place]

    def refresh(self) -> None:
        suitor = self._suitor
        self._introduce(suitor)
        self._crest.set(suitor.crest, suitor.name)
        self._crest.block(self.draft.obstacle)
        for virtue, box in self._virtues.items():
            box.bind(suitor.virtues, virtue)
        self._charms.set(suitor.charms)
        self._questions.set(suitor.questions)
        self._spares.set(suitor.spare_charms)
        self._wins.bind(suitor, "if_he_wins")
        self._loses.bind(suitor, "if_he_loses")

    def _use_crest(self, crest: str) -> None:
        self.draft.put(self._suitor, "crest", crest)


class SceneForm(Form):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft, tr("Name the Scene"), tr("What the Princess reads aloud to open it"))
        self._ends = TextBox(draft, tr("It ends when"), tr("The clock strikes twelve."))
        self._rule = TextBox(
            draft, tr("Rule for the table"), tr("Everyone sees it and follows it. Optional.")
        )
        self._special = TextBox(draft, tr("Special rule"), tr("For the Princess's eyes. Optional."))
        self._minutes = NumberBox(draft, tr("Minutes"), MOST_MINUTES, none=tr("none"))
        bound(self._minutes.reading, QWidget.setMinimumWidth, 40)
        self._last = Switch(
            tr("Only as the last Scene"), partial(self._put, "only_last"), tr("As for a wedding.")
        )
        warning = tr("The Princess is told so when she picks it.")
        self._bereavement = Switch(tr("About bereavement"), partial(self._put, "bereavement"), warning)
        terms = Flow(gap=12)
        for control in (group(row(caption(tr("Minutes")), self._minutes)), self._last, self._bereavement):
            terms.addWidget(control)
        self._events = rows.events(draft)
        heading = card(
            self.name,
            self.description,
            titled(tr("It ends when"), self._ends),
            titled(tr("Rule for the table"), self._rule),
            titled(tr("Special rule, for the Princess"), self._special),
            group(terms),
        )
        self._lay_out(heading, self._events)

    @property
    def _scene(self) -> Scene:
        return self.draft.setting.scenes[self.draft.spot.place]

    def refresh(self) -> None:
        scene = self._scene
        self._introduce(scene)
        self._ends.bind(scene, "ends")
        self._rule.bind(scene, "rule")
        self._special.bind(scene, "special")
        self._minutes.bind(scene, "minutes")
        self._last.set(scene.only_last)
        self._bereavement.set(scene.bereavement)
        self._events.set(scene.events)

    def _put(self, key: str, on: bool) -> None:
        self.draft.put(self._scene, key, on)
