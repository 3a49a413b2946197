"""The parts of a sheet that a player character and a villain have in common."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGridLayout, QWidget

from royaltable.core.text import signed
from royaltable.games.fate.cast import Actor, Character
from royaltable.games.fate.commands.aspects import HideAspect, WriteAspect
from royaltable.games.fate.commands.characters import (
    AdjustApproach,
    RemoveStunt,
    SwapApproaches,
    UseSpread,
    spread_hint,
)
from royaltable.games.fate.prompts import SPREADS, question
from royaltable.games.fate.terms import APPROACHES, ASPECT_SLOTS, TROUBLE, Approach, ladder_word
from royaltable.messages import tr
from royaltable.ui.games.fate.dialogs import StuntDialog
from royaltable.ui.games.fate.drawing import kind_name
from royaltable.ui.games.fate.roll_draft import FateHost
from royaltable.ui.games.fate.widgets.tiles import ListRow
from royaltable.ui.kit.paint.canvas import Canvas, inset
from royaltable.ui.kit.paint.type import BODY, HEADING, SMALL, Type
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Button, icon_button
from royaltable.ui.kit.widgets.choices import Select
from royaltable.ui.kit.widgets.fields import Field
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
        self.fields = [Field(name, partial(self._write, slot)) for slot, name in enumerate(names)]
        self._asks = [Label("", tone="accent_text", lines=2) for _ in names] if prompts else []
        self._eyes = (
            [] if prompts else [icon_button("", "eye", partial(self._flip, s)) for s in range(ASPECT_SLOTS)]
        )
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
                self._asks[slot].set(question(self.host.state.players, actor, slot, self._shuffle))
            else:
                verb = tr("Hidden. Reveal: {aspect}") if aspect.hidden else tr("Known. Hide: {aspect}")
                self._eyes[slot].set(
                    verb.format(aspect=field.accessibleName()), icon="eye-shut" if aspect.hidden else "eye"
                )

    def _write(self, slot: int, text: str) -> bool:
        return self.host.do(WriteAspect(aspect=self.actor.aspects[slot].id, text=text))

    def _flip(self, slot: int) -> None:
        aspect = self.actor.aspects[slot]
        self.host.do(HideAspect(aspect=aspect.id, hidden=not aspect.hidden))

    def _ask_again(self) -> None:
        self._shuffle += 1
        self.refresh(self.actor)


class _ApproachBar(Tile[tuple[str, int, bool]]):
    size_wanted = (150, 26)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        name, rating, held = self.look
        canvas.box(rect, self.lit(canvas, "accent" if held else "raised"), radius=6)
        rect = inset(rect, 8, 0)
        canvas.text(rect, name, BODY, "on_accent" if held else "text")
        canvas.text(
            rect, signed(rating), Type(15, bold=True), "on_accent" if held else "accent_text", "right"
        )
        rect = rect.adjusted(px(64), 0, -px(30), 0)
        pitch = rect.width() / 5
        for step in range(5):
            bar = QRectF(rect.left() + step * pitch, rect.center().y() - 3, pitch - 3, 6)
            canvas.box(bar, ("on_accent" if held else "accent") if step < rating else "line", radius=3)


class Approaches(SheetPart):
    def __init__(self, host: FateHost) -> None:
        super().__init__(host)
        self._held: Approach | None = None
        self._spread: Select[str] = Select(tr("Choose a spread"), {name: name for name in SPREADS}, self._use)
        self._bars = {approach: _ApproachBar(partial(self._pick, approach)) for approach in APPROACHES}
        self._hint = steady(Label("", SMALL, "muted"))
        grid = QGridLayout()
        grid.setSpacing(2)
        for place, (approach, bar) in enumerate(self._bars.items()):
            grid.addWidget(bar, place, 0)
            for at, by, icon, words in (
                (1, -1, "minus", tr("Lower {name}")),
                (2, 1, "plus", tr("Raise {name}")),
            ):
                grid.addWidget(
                    icon_button(
                        words.format(name=approach.title()), icon, partial(self._adjust, approach, by)
                    ),
                    place,
                    at,
                )
        column(
            row((Label(tr("Approaches"), HEADING), 1), (self._spread, 1)), grid, self._hint, gap=4, on=self
        )

    def refresh(self, actor: Actor) -> None:
        self.actor = actor
        ratings = tuple(actor.approaches[approach] for approach in APPROACHES)
        self._spread.set(next((name for name, spread in SPREADS.items() if spread == ratings), None))
        for (approach, bar), rating in zip(self._bars.items(), ratings, strict=True):
            name = approach.title()
            bar.show_look(
                (name, rating, approach == self._held), f"{name} {signed(rating)}", ladder_word(rating)
            )
        # Once play has begun, milestones rightly take a character beyond the starting spread.
        broken = spread_hint(actor) if isinstance(actor, Character) and not self.host.state.night else ""
        usual = tr("Now click the one to swap it with.") if self._held else tr("Click two to swap them.")
        self._hint.set(broken or usual, "gold_text" if broken else "muted")

    def _use(self, name: str) -> None:
        self.host.do(UseSpread(who=self.actor.id, name=name))

    def _adjust(self, approach: Approach, by: int) -> None:
        self.host.do(AdjustApproach(who=self.actor.id, approach=approach, by=by))

    def _pick(self, approach: Approach) -> None:
        held, self._held = self._held, None if self._held else approach
        if held and held != approach:
            self.host.do(SwapApproaches(who=self.actor.id, one=held, another=approach))
        self.refresh(self.actor)


class _StuntTile(ListRow):
    size_wanted = (180, 59)


class _StuntRow(QWidget):
    def __init__(self, stunts: "Stunts", stunt: str) -> None:
        super().__init__()
        self.tile = _StuntTile(partial(stunts.write, stunt))
        self.bin = icon_button("", "bin", partial(stunts.remove, stunt))
        row((self.tile, 1), self.bin, gap=2, on=self)


class Stunts(SheetPart):
    def __init__(self, host: FateHost) -> None:
        super().__init__(host)
        self._rows = Keyed(column(gap=3), partial(_StuntRow, self))
        add = Button(tr("Add a stunt"), partial(self.write, None), icon="plus", small=True)
        self._none = Label(tr("None yet. They are often best invented in play."), SMALL, "muted")
        listing = scrolling(column(self._rows.layout, self._none, STRETCH, gap=0))
        column(row(Label(tr("Stunts"), HEADING), STRETCH, add), (listing, 1), gap=4, on=self)

    def refresh(self, actor: Actor) -> None:
        self.actor = actor
        for line, stunt in zip(
            self._rows.sync(stunt.id for stunt in actor.stunts), actor.stunts, strict=True
        ):
            name = tr("{name} (used tonight)", name=stunt.name) if stunt.used else stunt.name
            line.tile.show_look(
                (name, stunt.rule, False), tr("Stunt: {name}", name=name), f"{name}\n{stunt.rule}"
            )
            line.bin.set(tr("Remove {name}", name=stunt.name))
        self._none.setHidden(bool(actor.stunts))

    def write(self, stunt_id: str | None) -> None:
        StuntDialog(
            self, self.host, self.actor.id, next((s for s in self.actor.stunts if s.id == stunt_id), None)
        )

    def remove(self, stunt_id: str) -> None:
        self.host.do(RemoveStunt(who=self.actor.id, stunt=stunt_id))
