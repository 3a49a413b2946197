"""The sheet of a villain, an ally or a group of mooks."""

from functools import partial
from typing import Literal

from PySide6.QtWidgets import QWidget

from royaltable.core.text import NAME_LIMIT, PROSE_LIMIT
from royaltable.games.fate.cast import Foe
from royaltable.games.fate.commands.opposition import CountMooks, DescribeFoe, SetBoxes, SetFriendly, StageFoe
from royaltable.messages import tr
from royaltable.ui.games.fate.roll_draft import FateHost
from royaltable.ui.games.fate.widgets.sheet_parts import Approaches, AspectFields, Stunts
from royaltable.ui.kit.widgets.button import Button, Do
from royaltable.ui.kit.widgets.choices import Stepper, Switch
from royaltable.ui.kit.widgets.fields import Field, Notes
from royaltable.ui.kit.widgets.label import Label, caption, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, column, group, row


class FoeSheet(QWidget):
    def __init__(self, host: FateHost, who: str, back: Do | None = None) -> None:
        super().__init__()
        self._host, self._who = host, who
        self._name = Field(tr("Opponent's name"), partial(self._describe, "name"), limit=NAME_LIMIT)
        self._off_stage = Switch(
            tr("Off stage"), self._stage, tr("The table does not see them until you bring them on.")
        )
        self._aspects, self._approaches, self._stunts = (
            AspectFields(host, prompts=False),
            Approaches(host),
            Stunts(host),
        )
        self._good = Field(
            tr("Good at"),
            partial(self._describe, "good_at"),
            tr("Looking fierce, guarding doors"),
            limit=PROSE_LIMIT,
        )
        self._bad = Field(
            tr("Bad at"), partial(self._describe, "bad_at"), tr("Thinking, stairs"), limit=PROSE_LIMIT
        )
        self._number, self._boxes = (
            Stepper(tr("Mooks"), lambda by: host.do(self._counted(by))),
            Stepper(tr("Stress boxes"), lambda by: host.do(self._boxed(by))),
        )
        self._mooks = group(
            column(
                caption(tr("+2 at")),
                self._good,
                caption(tr("−2 at")),
                self._bad,
                row(Label(tr("How many")), STRETCH, self._number),
                paragraph(tr("A group has one stress box for every two. Mooks take no consequences.")),
                STRETCH,
                gap=6,
            )
        )
        self._full = group(column(self._approaches, (self._stunts, 1)))
        self._notes = Notes(
            tr("Notes on them"), partial(self._describe, "notes"), tr("What do they want? How do they talk?")
        )
        self._ally = Switch(tr("Ally"), self._befriend, tr("Their free invokes count for the players."))
        way_back = [Button(tr("The scene"), back, icon="left")] if back else []
        left = column(self._aspects, row(Label(tr("Stress boxes")), STRETCH, self._boxes), (self._notes, 1))
        head = row(*way_back, (self._name, 1), self._ally, self._off_stage)
        column(head, (row((left, 1), (self._mooks, 1), (self._full, 1), gap=18), 1), on=self)

    def refresh(self, foe: Foe) -> None:
        self._foe = foe
        self._name.set(foe.name)
        self._off_stage.set(foe.hidden)
        self._off_stage.setVisible(self._host.state.scene_of(foe.id) is not None)
        self._ally.set(foe.friendly)
        self._notes.set(foe.notes)
        for stepper, move in ((self._number, self._counted), (self._boxes, self._boxed)):
            self._host.bind(stepper.less, move(-1))
            self._host.bind(stepper.more, move(1))
        self._good.set(foe.good_at)
        self._bad.set(foe.bad_at)
        self._number.set(foe.mooks)
        self._boxes.set(len(foe.stress))
        self._mooks.setVisible(foe.is_mook)
        self._full.setHidden(foe.is_mook)
        for part in (self._aspects, self._approaches, self._stunts):
            part.refresh(foe)

    def _describe(self, part: Literal["name", "good_at", "bad_at", "notes"], text: str) -> bool:
        return self._host.do(DescribeFoe(character=self._who, part=part, text=text))

    def _stage(self, hidden: bool) -> None:
        self._host.do(StageFoe(character=self._who, hidden=hidden))

    def _befriend(self, friendly: bool) -> None:
        self._host.do(SetFriendly(character=self._who, friendly=friendly))

    def _counted(self, step: int) -> CountMooks:
        return CountMooks(character=self._who, mooks=self._foe.mooks + step)

    def _boxed(self, step: int) -> SetBoxes:
        return SetBoxes(character=self._who, boxes=len(self._foe.stress) + step)
