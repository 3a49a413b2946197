"""The foes and encounters that the campaign keeps, ready to bring into play."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.command import AnyCommand
from royaltable.core.text import NAME_LIMIT
from royaltable.errors import Refused
from royaltable.games.bennies.bestiary import MOST_FOES, Encounter, Squad
from royaltable.games.bennies.commands.bestiary import BringEncounter, Discard, KeepEncounter, squads_in_play
from royaltable.games.bennies.commands.cast import BringFoes
from royaltable.games.bennies.stats import Profile, trait_name
from royaltable.messages import tr
from royaltable.ui.games.bennies.host import BenniesHost
from royaltable.ui.games.bennies.widgets.dials import Dial
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.paint.type import SMALL, STRONG
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.button import Button, Do, icon_button
from royaltable.ui.kit.widgets.card import Card
from royaltable.ui.kit.widgets.choices import Toggle
from royaltable.ui.kit.widgets.fields import Entry, Line
from royaltable.ui.kit.widgets.label import Label, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, row, scrolling
from royaltable.ui.kit.widgets.tile import steady

_MOST_LISTED = 40


class _Row(Card):
    def __init__(self, bring: Callable[[str], None], discard: Callable[[str], None], kept: str) -> None:
        super().__init__(radius=8)
        self._name, self._facts = steady(Label("", STRONG)), steady(Label("", SMALL, "muted"))
        self._bring = Button(tr("Bring in"), partial(bring, kept), small=True)
        self._discard = icon_button("", "bin", partial(discard, kept))
        row((column(self._name, self._facts, gap=0), 1), self._bring, self._discard, margin=(10, 5), on=self)

    def set(self, name: str, facts: str) -> None:
        self._name.set(name)
        self._facts.set(facts)
        self._bring.setAccessibleName(tr("Bring in {name}", name=name))
        self._discard.set(tr("Discard {name}", name=name))


class BestiaryDialog(Dialog):
    def __init__(self, parent: QWidget, host: BenniesHost, hidden: Toggle, sources: Mapping[str, Do]) -> None:
        """`sources` open the dialogs that more foes can come from."""
        self._host = host
        self._search = Line(tr("Search the kept foes"), passing=True)
        others = (Button(words, partial(self._leave_for, source)) for words, source in sources.items())
        top = row((self._search, 1), *others)
        self._rows: Keyed[str, _Row] = Keyed(column(gap=4), partial(_Row, self._bring, self._discard))
        self._note = paragraph()
        kept = scrolling(column(self._rows.layout, self._note, STRETCH))
        bound(kept, QWidget.setMinimumHeight, 190)
        self._number = Dial(tr("How many"), 1, range(1, MOST_FOES + 1))
        self._hidden, self._ally = hidden.twin(), Toggle(tr("Allies"))
        terms = row(
            Label(tr("Bring a foe in as"), SMALL, "muted"), self._number, self._hidden, self._ally, STRETCH
        )
        self._name = Entry(
            tr("The encounter's name"),
            self._keep,
            tr("Name the foes in play, to keep them as an encounter"),
            limit=NAME_LIMIT,
        )
        keeping = row((self._name, 1), Button(tr("Keep"), self._name.submit))
        self._news = steady(Label("", SMALL, "accent_text"))
        super().__init__(parent, tr("Foes and encounters"), top, (kept, 1), terms, keeping, width=640)
        self.buttons.insertWidget(0, self._news, 100)
        self.add_button(tr("Done"), self.put_away)
        self._search.textChanged.connect(self.refresh)
        self.refresh()
        self.present(self._search)

    def refresh(self) -> None:
        kept, sought = self._host.state.bestiary.value, self._search.text().strip().casefold()
        listed = {each.id: (each.name, _encounter_facts(each)) for each in kept.encounters}
        listed |= {each.id: (each.profile.name, _profile_facts(each.profile)) for each in kept.foes}
        found = [key for key, (name, _) in listed.items() if sought in name.casefold()]
        for key, line in zip(found, self._rows.sync(found[:_MOST_LISTED]), strict=False):
            line.set(*listed[key])
        if not listed:
            self._note.set(tr("Nothing is kept yet. Paste a stat block, or keep a foe from its menu."))
        elif len(found) > _MOST_LISTED:
            self._note.set(tr("Search to find the rest."))
        else:
            self._note.set("" if found else tr("Nothing that is kept has that name."))

    def _leave_for(self, source: Do) -> None:
        self.put_away()
        source()

    def _bring(self, kept: str) -> None:
        hidden, ally = self._hidden.isChecked(), self._ally.isChecked()
        move: AnyCommand = BringEncounter(encounter=kept, hidden=hidden)
        for foe in self._host.state.bestiary.value.foes:
            if foe.id == kept:
                move = BringFoes(
                    squads=[Squad(profile=foe.profile, number=self._number.value, hidden=hidden, ally=ally)]
                )
        if self._do(move):
            self._number.reset()
            self._news.set(tr("In play: {number}", number=len(self._host.state.foes)))

    def _discard(self, kept: str) -> None:
        self._do(Discard(kept=kept))

    def _keep(self, name: str) -> bool:
        return self._do(KeepEncounter(name=name, squads=squads_in_play(self._host.state)))

    def _do(self, move: AnyCommand) -> bool:
        try:
            self._host.do_or_raise(move)
        except Refused as refusal:
            self.complain(str(refusal))
            return False
        self.problem.hide()
        self.refresh()
        return True


def _profile_facts(profile: Profile) -> str:
    kind = tr("Wild Card") if profile.wild_card else tr("Extra")
    numbers = tr("Parry {parry}, Toughness {toughness}", parry=profile.parry, toughness=profile.toughness)
    dice = ", ".join(f"{trait_name(name)} {die}" for name, die in profile.traits.items())
    return " · ".join(filter(None, [kind, numbers, dice]))


def _encounter_facts(encounter: Encounter) -> str:
    def squad(each: Squad) -> str:
        name = f"{each.profile.name} ×{each.number}" if each.number > 1 else each.profile.name
        return tr("{name} (hidden)", name=name) if each.hidden else name

    return tr("Encounter: {foes}", foes=", ".join(map(squad, encounter.squads)))
