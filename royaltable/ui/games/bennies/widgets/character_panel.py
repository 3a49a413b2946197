"""Everything that the selected character can do, with the app's dice or real ones."""

from collections.abc import Callable, Sequence
from typing import Literal

from royaltable.core.faces import read_faces
from royaltable.errors import Refused
from royaltable.games.bennies.commands.rolling import Rolling
from royaltable.games.bennies.commands.wounds import harm
from royaltable.games.bennies.state import Character, Hero
from royaltable.messages import tr
from royaltable.ui.games.bennies.host import BenniesHost
from royaltable.ui.games.bennies.widgets.condition_form import ConditionForm
from royaltable.ui.games.bennies.widgets.hit_box import HitBox
from royaltable.ui.games.bennies.widgets.result import Result
from royaltable.ui.games.bennies.widgets.roll_forms import DamageForm, TraitForm
from royaltable.ui.kit.paint.type import SMALL
from royaltable.ui.kit.widgets.button import icon_button
from royaltable.ui.kit.widgets.card import Card
from royaltable.ui.kit.widgets.choices import Choice, Switch
from royaltable.ui.kit.widgets.fields import Entry
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, column, group, row

Mode = Literal["trait", "damage"]


class CharacterPanel(Card):
    def __init__(self, host: BenniesHost, select: Callable[[str], None]) -> None:
        super().__init__()
        self._host, self._select = host, select
        self._who = ""
        self._waiting: Rolling | None = None
        """The roll whose real dice are being typed in."""
        self.condition = ConditionForm(host)
        modes: dict[Mode, str] = {"trait": tr("Trait"), "damage": tr("Damage")}
        self._mode = Choice(tr("Roll"), modes, self.switch_to, small=True)
        self._real = Switch(tr("Real dice"), host.use_real_dice)
        self.trait, self.damage = TraitForm(self._throw), DamageForm(self._throw)
        self.result, self.hit = Result(host, self._throw), HitBox(host, self._throw)
        self._faces = Entry(
            tr("Faces"), self._read_faces, tr("Faces with spaces; an ace, then its next face")
        )
        self._prompt = Label("", SMALL, "accent_text")
        cancel = icon_button(tr("Cancel the roll"), "close", self.cancel)
        self._typing = group(column(self._prompt, row((self._faces, 1), cancel, gap=2), gap=2))
        self._covered_hit = Label(tr("H shows secrets, to apply this damage."), SMALL, "accent_text")
        column(
            self.condition,
            4,
            row(self._mode, STRETCH, self._real),
            self.trait,
            self.damage,
            (self.result, 1),
            self._typing,
            self._covered_hit,
            self.hit,
            gap=6,
            margin=10,
            on=self,
        )

    def set(self, character: Character, cast: Sequence[Character]) -> None:
        if character.id != self._who:
            self._who, self._waiting = character.id, None
            self._mode.set("trait")
        if not self._host.real_dice:
            self._waiting = None
        self.condition.set(character)
        self._real.set(self._host.real_dice)
        self.trait.set(character)
        self.damage.set(character, cast)
        self.trait.setVisible(self._mode.value == "trait")
        self.damage.setVisible(self._mode.value == "damage")
        self.result.set(character, waiting=self._waiting is not None)
        self._typing.setVisible(self._waiting is not None)
        aimed = [each for each in cast if character.roll and each.id == character.roll.victim and each.hit]
        victim = next((each for each in [*aimed, character] if self._may_show_hit(each)), None)
        self.hit.set(None if self._waiting else victim)
        self._covered_hit.setVisible(victim is None and any(not isinstance(each, Hero) for each in aimed))

    @property
    def awaits_answer(self) -> bool:
        return self._waiting is not None or self.hit.victim is not None

    def switch_to(self, mode: Mode) -> None:
        self._mode.set(mode)
        self._select(self._who)

    def aim_at(self, victim: str) -> None:
        """Get ready for the damage to be typed."""
        self.switch_to("damage")
        self.damage.aim_at(victim)

    def cancel(self) -> None:
        if self._waiting:
            self._stop_waiting()
            self._select(self._who)

    def _may_show_hit(self, victim: Character) -> bool:
        if victim.hit is None or not self._host.secrets_hidden:
            return victim.hit is not None
        # Damage that does nothing might be all that anyone knows of a hidden attacker.
        return isinstance(victim, Hero) and harm(victim, victim.hit).lands

    def _throw(self, roll: Rolling) -> None:
        host = self._host
        if host.real_dice and not host.obstacle(roll) and (dice := roll.dice(host.state)):
            self._waiting = roll
            names = ", ".join(f"d{sides}" for sides in dice)
            self._prompt.set(tr("Type what they show, in this order: {dice}", dice=names))
            self._faces.clear()
            self._select(self._who)
            self._faces.setFocus()
        else:
            self._make(roll)

    def _read_faces(self, text: str) -> bool:
        if self._waiting is None:
            return False
        try:
            # Always with spaces, since an ace may be typed already added up.
            faces = read_faces(text, sides=20)
        except Refused as refusal:
            self._host.notify(str(refusal))
            return False
        return self._make(self._waiting.model_copy(update={"faces": faces}))

    def _make(self, roll: Rolling) -> bool:
        if made := self._host.do(roll):
            outdated = self._waiting is not None or roll.who != self._who
            self._stop_waiting()
            if outdated:
                self._select(roll.who)
        return made

    def _stop_waiting(self) -> None:
        self._waiting = None
        # Out of the text box, so that single keys work again.
        if self._faces.hasFocus() or self.damage.damage.hasFocus():
            self.setFocus()
