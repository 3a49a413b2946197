"""All the numbers that a character remembers, to read or correct."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.text import PHRASE_LIMIT, PROSE_LIMIT, signed
from royaltable.games.bennies.characters import MOST_LUCK, Character, Hero
from royaltable.games.bennies.commands.sheets import SetLuck, SetNotes, SetStats
from royaltable.games.bennies.stats import EDGE_NAMES, MOST_PARRY, MOST_TOUGHNESS, TRAIT_DICE, TraitDie
from royaltable.games.bennies.trait_notation import read_traits, write_traits
from royaltable.messages import tr
from royaltable.ui.games.bennies.host import BenniesHost
from royaltable.ui.games.bennies.widgets.dials import Dial
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.paint.type import SMALL
from royaltable.ui.kit.widgets.choices import Choice, Toggle
from royaltable.ui.kit.widgets.fields import Line, Notes
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, Item, column, row


def _titled(control: QWidget) -> Item:
    return column(Label(control.accessibleName(), SMALL, "muted"), control, gap=2)


class StatsDialog(Dialog):
    def __init__(self, parent: QWidget, host: BenniesHost, character: Character) -> None:
        self._host, self._who = host, character.id
        self._traits = Line(
            tr("Traits"), tr("Fighting d8, Vigor d12+1"), write_traits(character.traits), limit=PROSE_LIMIT
        )
        self._weapon = Line(tr("Damage"), tr("Str+d6"), character.weapon, limit=PHRASE_LIMIT)
        self._ranged = Line(
            tr("Damage at range"), tr("2d6+1 AP2"), character.ranged_weapon, limit=PHRASE_LIMIT
        )
        self._parry = Dial(tr("Parry"), character.parry, range(MOST_PARRY + 1))
        self._toughness = Dial(tr("Toughness"), character.toughness, range(1, MOST_TOUGHNESS + 1))
        self._armour = Dial(tr("Armour, within Toughness"), character.armour, range(MOST_TOUGHNESS))
        self._wild_die = Choice(tr("Wild Die"), {n: f"d{n}" for n in TRAIT_DICE}, self._pick, small=True)
        self._edges = {
            edge: Toggle(str(name), on=edge in character.edges) for edge, name in EDGE_NAMES.items()
        }
        self._luck = None
        rarer = [_titled(self._wild_die)] if character.wild_card else []
        if isinstance(character, Hero):
            span = range(-MOST_LUCK, MOST_LUCK + 1)
            self._luck = Dial(tr("Bennies at the start of a night"), character.luck, span, signed)
            rarer += [16, _titled(self._luck)]
        self._notes = Notes(tr("Notes"), self._note, tr("Gear, powers, anything else"), limit=PROSE_LIMIT)
        self._notes.set(character.notes)
        super().__init__(
            parent,
            tr("Numbers for {name}", name=character.name),
            _titled(self._traits),
            row(_titled(self._weapon), _titled(self._ranged)),
            row(*map(_titled, (self._parry, self._toughness, self._armour)), STRETCH, gap=24),
            row(*rarer, STRETCH),
            row(*self._edges.values(), STRETCH, gap=4),
            self._notes,
            width=660,
        )
        self._pick(character.wild_die)
        self._traits.setCursorPosition(0)
        self.add_button(tr("Cancel"), self.reject, "quiet")
        self.add_button(tr("Save"), partial(self.attempt, self._save), "gold")
        self.present(self._traits)

    def _pick(self, sides: TraitDie) -> None:
        self._wild_die.set(sides)

    def _note(self, text: str) -> bool:
        saved = self._host.do(SetNotes(character=self._who, notes=text))
        self._notes.set(self._host.state.character(self._who).notes)
        return saved

    def _save(self) -> None:
        stats = self._host.state.character(self._who).stats()
        stats.traits, stats.weapon = read_traits(self._traits.text()), self._weapon.text()
        stats.ranged_weapon = self._ranged.text()
        stats.parry, stats.toughness, stats.armour = (
            self._parry.value,
            self._toughness.value,
            self._armour.value,
        )
        stats.wild_die = self._wild_die.value or stats.wild_die
        stats.edges = [edge for edge, switch in self._edges.items() if switch.isChecked()]
        self._host.do_or_raise(SetStats(character=self._who, stats=stats))
        if self._luck:
            self._host.do_or_raise(SetLuck(player=self._who, luck=self._luck.value))
