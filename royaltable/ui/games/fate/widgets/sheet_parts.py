"""The parts of a sheet that a player character and a villain have in common."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from royaltable.core.text import PHRASE_LIMIT, signed
from royaltable.games.fate.cast import Actor, Character
from royaltable.games.fate.commands.aspects import HideAspect, WriteAspect
from royaltable.games.fate.commands.characters import (
    AdjustApproach,
    RemoveStunt,
    SwapApproaches,
    UseSpread,
    WriteStunt,
    spread_hint,
)
from royaltable.games.fate.prompts import SPREAD_NAMES, SPREADS, question
from royaltable.games.fate.terms import APPROACHES, ASPECT_SLOTS, TROUBLE, Approach, ladder_word, method_name
from royaltable.messages import tr
from royaltable.ui.games.fate.drawing import in_words, kind_name
from royaltable.ui.games.fate.roll_draft import FateHost
from royaltable.ui.games.fate.stunt_dialog import StuntDialog
from royaltable.ui.games.fate.widgets.tiles import ListRow, RowLook
from royaltable.ui.kit.paint.canvas import Canvas, inset
from royaltable.ui.kit.paint.type import BODY, HEADING, SMALL, Type
from royaltable.ui.kit.theme import bound, px
from royaltable.ui.kit.widgets.button import Button, icon_button
from royaltable.ui.kit.widgets.choices import Select
from royaltable.ui.kit.widgets.fields import Field
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.label import Label, caption
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, row, scrolling
from royaltable.ui.kit.widgets.tile import Tile, steady


class SheetPart(QWidget):
    """Shows whichever actor it was last given."""

    actor: Actor

    def __init__(self, host: FateHost) -> None:
        super().__init__()
        self.host = host


class AspectFields(SheetPart):
    """With `prompts`, each has a question. Without, each has a switch that hides it from the table."""

    def __init__(self, host: FateHost, prompts: bool) -> None:
        super().__init__(host)
        self._shuffle = 0
        names = [
            kind_name("concept"),
            kind_name("trouble"),
            *(tr("Aspect {n}", n=n + 1) for n in range(2, ASPECT_SLOTS)),
        ]
        self.fields = [
            Field(name, partial(self._write, slot), limit=PHRASE_LIMIT) for slot, name in enumerate(names)
        ]
        self._asks = [Label("", tone="accent_text", lines=2) for _ in names] if prompts else []
        self._eyes = [] if prompts else [icon_button("", "eye") for _ in names]
        head = row(Label(tr("Aspects"), HEADING), STRETCH)
        if prompts:
            head.addWidget(Button(tr("Other questions"), self._ask_again, "quiet", "reset", small=True))
        layout = column(head, gap=2 if prompts else 4, on=self)
        for slot, field in enumerate(self.fields):
            if prompts:
                label = [caption(names[slot])] if slot <= TROUBLE else []
                layout.addLayout(column(*label, self._asks[slot], field, STRETCH, gap=1), 1)
            else:
                layout.addLayout(row((field, 1), self._eyes[slot], gap=2))

    def refresh(self, actor: Actor) -> None:
        self.actor = actor
        for slot, (field, aspect) in enumerate(zip(self.fields, actor.aspects, strict=True)):
            field.set(aspect.text)
            if isinstance(actor, Character):
                self._asks[slot].set(str(question(self.host.state.players, actor, slot, self._shuffle)))
            else:
                eye, name = self._eyes[slot], field.accessibleName()
                if aspect.hidden:
                    eye.set(tr("Hidden. Reveal: {aspect}", aspect=name), icon="eye-shut")
                else:
                    eye.set(tr("Known. Hide: {aspect}", aspect=name), icon="eye")
                self.host.bind(eye, HideAspect(aspect=aspect.id, hidden=not aspect.hidden))

    def _write(self, slot: int, text: str) -> bool:
        return self.host.do(WriteAspect(aspect=self.actor.aspects[slot].id, text=text))

    def _ask_again(self) -> None:
        self._shuffle += 1
        self.refresh(self.actor)


class _ApproachLook(NamedTuple):
    name: str
    rating: int
    held: bool


class _ApproachBar(Tile[_ApproachLook]):
    size_wanted = (150, 26)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        name, rating, held = self.look
        canvas.box(rect, self.lit(canvas, "accent" if held else "raised"), radius=6)
        rect = inset(rect, 8, 0)
        canvas.text(rect.adjusted(0, 0, -px(22), 0), name, BODY, "on_accent" if held else "text", smallest=11)
        canvas.text(
            rect, signed(rating), Type(15, bold=True), "on_accent" if held else "accent_text", "right"
        )
        rect = rect.adjusted(max(px(64), canvas.width_of(name) + 6), 0, -px(30), 0)
        if rect.width() < px(60):
            return
        pitch = rect.width() / 5
        for step in range(5):
            bar = QRectF(rect.left() + step * pitch, rect.center().y() - 3, pitch - 3, 6)
            canvas.box(bar, ("on_accent" if held else "accent") if step < rating else "line", radius=3)


class _ApproachRow(QWidget):
    def __init__(self, pick: Callable[[Approach], None], approach: Approach) -> None:
        super().__init__()
        name = method_name(approach)
        self.bar = _ApproachBar(partial(pick, approach))
        self.steps = {
            -1: icon_button(tr("Lower {name}", name=name), "minus"),
            1: icon_button(tr("Raise {name}", name=name), "plus"),
        }
        for step in self.steps.values():
            step.repeats = True
        row((self.bar, 1), *self.steps.values(), gap=2, on=self)


class Approaches(SheetPart):
    def __init__(self, host: FateHost) -> None:
        super().__init__(host)
        self._held: Approach | None = None
        self._title = Label("", HEADING)
        self._spread: Select[str] = Select(tr("Choose a spread"), in_words(SPREAD_NAMES), self._use)
        self._short = Keyed(column(gap=2), partial(_ApproachRow, self._pick))
        self._long = Keyed(Flow(gap=2, cell=170), partial(_ApproachRow, self._pick))
        self._scroller = scrolling(column(self._long.layout, STRETCH))
        bound(self._scroller, QWidget.setMinimumHeight, 224)
        self._hint = steady(Label("", SMALL, "muted"))
        head = row((self._title, 1), (self._spread, 1))
        column(head, self._short.layout, (self._scroller, 1), self._hint, gap=4, on=self)

    def refresh(self, actor: Actor) -> None:
        host, self.actor = self.host, actor
        dials, ratings = host.state.dials, actor.approaches
        self._title.set(str(dials.noun))
        self._spread.setHidden(bool(host.obstacle(UseSpread(character=actor.id, spread=next(iter(SPREADS))))))
        self._spread.set(next((key for key, s in SPREADS.items() if s == tuple(ratings.values())), None))
        held = self._held = self._held if self._held in ratings else None
        long = len(ratings) > len(APPROACHES)
        self._scroller.setVisible(long)
        rows = self._short.sync([] if long else ratings) + self._long.sync(ratings if long else [])
        for line, (approach, rating) in zip(rows, ratings.items(), strict=True):
            look = _ApproachLook(str(method_name(approach)), rating, approach == held)
            line.bar.show_look(look, f"{look.name} {signed(rating)}", str(ladder_word(rating)))
            swap = (
                held and held != approach and SwapApproaches(character=actor.id, one=held, another=approach)
            )
            line.bar.block(host.obstacle(swap) if swap else None)
            for by, button in line.steps.items():
                host.bind(button, AdjustApproach(character=actor.id, approach=approach, by=by))
        # Once play has begun, milestones rightly take a character beyond the starting spread.
        broken = spread_hint(actor, dials) if isinstance(actor, Character) and not host.state.night else None
        usual = tr("Now click the one to swap it with.") if held else tr("Click two to swap them.")
        self._hint.set(str(broken or usual), "gold_text" if broken else "muted", tip=str(broken or ""))

    def _use(self, spread: str) -> None:
        self.host.do(UseSpread(character=self.actor.id, spread=spread))

    def _pick(self, approach: Approach) -> None:
        held, self._held = self._held, None if self._held else approach
        if held and held != approach:
            self.host.do(SwapApproaches(character=self.actor.id, one=held, another=approach))
        self.refresh(self.host.state.actor(self.actor.id))


class _StuntTile(ListRow):
    size_wanted = (180, 59)


class _StuntRow(QWidget):
    def __init__(self, stunts: "Stunts", stunt: str) -> None:
        super().__init__()
        self.tile = _StuntTile(partial(stunts.write, stunt))
        self.bin = icon_button("", "bin")
        row((self.tile, 1), self.bin, gap=2, on=self)


class Stunts(SheetPart):
    def __init__(self, host: FateHost) -> None:
        super().__init__(host)
        self._rows = Keyed(column(gap=3), partial(_StuntRow, self))
        self._add = Button(tr("Add a stunt"), icon="plus", small=True)
        self._none = Label(tr("None yet. They are often best invented in play."), SMALL, "muted")
        listing = scrolling(column(self._rows.layout, self._none, STRETCH, gap=0))
        column(row(Label(tr("Stunts"), HEADING), STRETCH, self._add), (listing, 1), gap=4, on=self)

    def refresh(self, actor: Actor) -> None:
        self.actor = actor
        for line, stunt in zip(
            self._rows.sync(stunt.id for stunt in actor.stunts), actor.stunts, strict=True
        ):
            name = tr("{name} (used tonight)", name=stunt.name) if stunt.used else stunt.name
            line.tile.show_look(
                RowLook(name, str(stunt.rule)), tr("Stunt: {name}", name=name), f"{name}\n{stunt.rule}"
            )
            line.bin.set(tr("Remove {name}", name=stunt.name))
            self.host.bind(line.bin, RemoveStunt(character=actor.id, stunt=stunt.id))
        trial = WriteStunt(character=actor.id, name="…", text="…")
        self.host.bind(self._add, trial, partial(self.write, None))
        self._none.setHidden(bool(actor.stunts))

    def write(self, stunt_id: str | None) -> None:
        StuntDialog(
            self, self.host, self.actor.id, next((s for s in self.actor.stunts if s.id == stunt_id), None)
        )
