"""Setting up a damage roll, against one victim or several."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.games.bennies.characters import Strike
from royaltable.games.bennies.commands.rolling import RollDamage
from royaltable.games.bennies.gm_view import Sheet
from royaltable.games.bennies.rolls import modifier_words
from royaltable.games.bennies.traits import JOKER_BONUS, is_convinced
from royaltable.messages import joined, listed, tr
from royaltable.ui.games.bennies.host import BenniesHost, MakeRoll
from royaltable.ui.kit.paint.type import SMALL
from royaltable.ui.kit.widgets.button import Button, Do, icon_button
from royaltable.ui.kit.widgets.choices import Select, Toggle
from royaltable.ui.kit.widgets.fields import Line
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, column, row
from royaltable.ui.kit.widgets.menus import Action, pop_up


class DamageForm(QWidget):
    def __init__(self, host: BenniesHost, throw: MakeRoll, on_aim: Do) -> None:
        super().__init__()
        self._host, self._throw, self._on_aim = host, throw, on_aim
        self._who = self._weapon = self._edited = ""
        self._unrolled: dict[tuple[str, str], str] = {}
        """What was typed for a character's weapon, while someone else is selected."""
        self._ranged = self._rolled = False
        self.victims: dict[str, str] = {}
        """Names by id. The empty id is nobody."""
        self._others: list[str] = []
        self.damage = Line(tr("Damage dice"), tr("2d6+1 AP2, or a total"), passing=True)
        self.damage.textEdited.connect(self._keep_edit)
        self.damage.returnPressed.connect(self.roll)
        self._raised = Toggle(tr("Raise: +d6"), tr("The attack hit with a raise."))
        self._victim: Select[str] = Select(tr("Against"), {}, self._aim)
        self._more = icon_button(tr("More victims of the same damage"), "plus", self._offer_others, "plain")
        self._automatic = Label("", SMALL, "muted", lines=2)
        against = row(Label(tr("Against"), SMALL, "muted"), (self._victim, 1), self._more, gap=6)
        self.go = Button(tr("Roll damage"), self.roll)
        column(
            against,
            row((self.damage, 1), self.go, gap=4),
            row((column(STRETCH, self._automatic, STRETCH, gap=0), 1), self._raised),
            gap=6,
            on=self,
        )

    def set(self, sheet: Sheet) -> None:
        character = sheet.character
        self.victims = {"": tr("Nobody: just roll")} | {who: str(name) for who, name in sheet.victims.items()}
        self._victim.offer(self.victims)
        if character.id != self._who or self._victim.value not in self.victims:
            self._victim.set("")
            self._others = []
        if character.id != self._who:
            self._raised.set(False)
            self._ranged = False
        self._rolled = character.roll is not None and character.roll.kind == "damage"
        self._fill_in(character.id)
        self._show()

    @property
    def wants_victim(self) -> bool:
        return not (self._victim.value or self._rolled)

    @property
    def aimed(self) -> list[str]:
        return [self._victim.value, *self._others] if self._victim.value else []

    def carry(self, strike: Strike) -> None:
        """Take up an attack that has hit."""
        self._others = []
        self._raised.set(strike.raised)
        self._ranged = strike.ranged
        self._fill_in(self._who)
        self._victim.set(strike.victim if strike.victim in self.victims else "")
        self._show()

    def roll(self) -> None:
        raised, self._edited = self._raised.isChecked(), ""
        self._throw(
            RollDamage(
                character=self._who,
                damage=self.damage.text(),
                victims=self.aimed,
                raised=raised,
                ranged=self._ranged,
            )
        )

    def aim_at(self, victim: str) -> None:
        self._aim(victim)
        self.damage.setFocus()
        self.damage.selectAll()

    def _fill_in(self, who: str) -> None:
        weapon = self._host.state.character(who).damage(ranged=self._ranged)
        if (who, weapon) != (self._who, self._weapon):
            typed = self._unrolled.pop((who, weapon), weapon)
            if who != self._who:
                self._unrolled[self._who, self._weapon] = self._edited or self._weapon
            self._who, self._weapon, self._edited = who, weapon, "" if typed == weapon else typed
            self.damage.setText(typed)

    def _keep_edit(self, text: str) -> None:
        self._edited = text

    def _aim(self, victim: str) -> None:
        self._victim.set(victim)
        self._on_aim()

    def _show(self) -> None:
        state, first = self._host.state, self._victim.value
        character = state.character(self._who)
        self._others = [who for who in self._others if first and who != first and who in self.victims]
        self._more.setVisible(bool(first))
        added = modifier_words(
            {"joker": JOKER_BONUS * character.has_joker}, conviction=is_convinced(state, character)
        )
        notes = [tr("Added for you: {modifiers}", modifiers=joined(added, " "))] if added else []
        if self._others:
            notes.append(tr("Also against {names}", names=listed(self.victims[who] for who in self._others)))
        plain = (
            tr("Click the tile of whoever is hit.")
            if self.wants_victim
            else tr("Damage dice ace by themselves.")
        )
        self._automatic.set("\n".join(notes) or plain, "accent_text" if notes else "muted")

    def _offer_others(self) -> None:
        others = [who for who in self.victims if who and who != self._victim.value]
        ticks = [
            Action(
                self.victims[who], partial(self._flip, who), checked=partial(self._others.__contains__, who)
            )
            for who in others
        ]
        pop_up(self._more, ticks)

    def _flip(self, victim: str) -> None:
        others = self._others
        self._others = [who for who in others if who != victim] if victim in others else [*others, victim]
        self._on_aim()
