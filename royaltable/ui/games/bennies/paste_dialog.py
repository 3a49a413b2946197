"""Pasting stat blocks, with a preview of what was read and what was not."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.errors import Refused
from royaltable.games.bennies.bestiary import MOST_FOES, Squad
from royaltable.games.bennies.commands.bestiary import KeepFoes
from royaltable.games.bennies.commands.cast import BringFoes
from royaltable.games.bennies.stat_blocks import summary
from royaltable.games.bennies.stat_blocks.reader import MOST_CHARACTERS, Reading, read_stat_blocks
from royaltable.games.bennies.stats import Profile
from royaltable.messages import listed, msg, plural, tr
from royaltable.ui.games.bennies.host import BenniesHost
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.paint.type import STRONG
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.choices import Stepper, Toggle
from royaltable.ui.kit.widgets.fields import Draft
from royaltable.ui.kit.widgets.label import Label, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, row, scrolling


class _Preview(QWidget):
    """One foe as it was read, and how many of it would join the fight."""

    def __init__(self) -> None:
        super().__init__()
        self._read: Profile | None = None
        self.number = 1
        self._name = Label("", STRONG)
        self._wild_card = Toggle(tr("Wild Card"), tr("A book's mark for one is often lost in copying."))
        self._stepper = Stepper("", self._step)
        self._facts, self._unread = paragraph(tone="text"), paragraph(tone="bad")
        self._notes = Label("", tone="muted", lines=3)
        head = row((self._name, 1), self._wild_card, self._stepper)
        column(head, self._facts, self._unread, self._notes, gap=3, margin=(0, 0, 8, 10), on=self)

    def set(self, reading: Reading) -> None:
        profile, old = reading.profile, self._read
        if not old or (old.name, old.wild_card) != (profile.name, profile.wild_card):
            self._wild_card.set(profile.wild_card)
        self._read = profile
        self._name.set(profile.name)
        self._stepper.name(tr("How many of {name}", name=profile.name))
        self._step(0)
        for label, lines in (
            (self._facts, summary.facts(profile)),
            (self._unread, reading.unread),
            (self._notes, summary.kept_as_notes(profile)),
        ):
            label.set("\n".join(map(str, lines)))
            label.setVisible(bool(lines))

    @property
    def profile(self) -> Profile:
        assert self._read
        return self._read.model_copy(update={"wild_card": self._wild_card.isChecked()})

    def _step(self, by: int) -> None:
        self.number = max(0, min(MOST_FOES, self.number + by))
        self._stepper.set(f"× {self.number}")


class PasteDialog(Dialog):
    def __init__(self, parent: QWidget, host: BenniesHost, hidden: Toggle, text: str) -> None:
        hint = tr("Paste one stat block or several, from a PDF or a web page.")
        box = Draft(tr("Stat blocks"), hint, 12, limit=MOST_CHARACTERS)
        tally, previews = paragraph(), column(gap=4)
        area = scrolling(column(tally, previews, STRETCH))
        bound(area, QWidget.setMinimumHeight, 300)
        super().__init__(parent, tr("Paste stat blocks"), (row((box, 2), (area, 3), gap=14), 1), width=900)
        self._host, self._box, self._tally = host, box, tally
        self._previews: Keyed[int, _Preview] = Keyed(previews, lambda _: _Preview())
        self._hidden = hidden.twin()
        self.buttons.insertWidget(0, self._hidden)
        self.add_button(tr("Cancel"), self.reject, "quiet")
        self._takers = (
            self.add_button(tr("Keep for later"), partial(self.attempt, self._keep)),
            self.add_button(tr("Keep and bring in"), partial(self.attempt, self._bring), "gold"),
        )
        box.insertPlainText(text)
        box.textChanged.connect(self._preview)
        self._preview()
        self.present(box)

    def _preview(self) -> None:
        text = self._box.text()
        readings: list[Reading] = []
        try:
            readings, unread = read_stat_blocks(text)
        except Refused as refusal:
            words = str(refusal) if text.strip() else tr("What is read will be shown here.")
        else:
            tally = plural("{count} stat block was read.", "{count} stat blocks were read.", len(readings))
            faulty = [reading.profile.name for reading in readings if reading.unread]
            look = [msg("Check {names}.", names=listed(faulty))] if faulty else []
            words = " ".join(map(str, (tally, *look, *unread)))
        self._tally.set(words, "bad" if text.strip() and not readings else "muted")
        for preview, reading in zip(self._previews.sync(range(len(readings))), readings, strict=True):
            preview.set(reading)
        for button in self._takers:
            button.block(None if readings else tr("Paste a stat block first."))
        self.complain("")

    def _keeping(self) -> KeepFoes:
        return KeepFoes(profiles=[preview.profile for preview in self._previews.widgets.values()])

    def _keep(self) -> None:
        move = self._keeping()
        self._host.do_or_raise(move)
        news = plural(
            "{count} foe is kept in Foes and encounters (Shift+N).",
            "{count} foes are kept in Foes and encounters (Shift+N).",
            len(move.profiles),
        )
        self._host.notify(str(news))

    def _bring(self) -> None:
        squads = [
            Squad(profile=preview.profile, number=preview.number, hidden=self._hidden.isChecked())
            for preview in self._previews.widgets.values()
            if preview.number
        ]
        # Kept first: if the fight has no room for them, nothing that was pasted is lost.
        if not self._host.obstacle(self._keeping()):
            self._keep()
        self._host.do_or_raise(BringFoes(squads=squads))
