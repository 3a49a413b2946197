"""What was read from some files and what was not, and who is to join as what."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Literal

from PySide6.QtWidgets import QWidget

from royaltable.errors import FileError, Refused
from royaltable.games.fate.commands.characters import AddCharacters
from royaltable.games.fate.commands.dials import tidy_dials
from royaltable.games.fate.commands.sheets import AddSheets
from royaltable.games.fate.dials import PRESET_NAMES, Dials
from royaltable.games.fate.sheet import Sheet, dials_for
from royaltable.games.fate.terms import method_name
from royaltable.messages import joined, plural, tr
from royaltable.storage.characters.draft import Found
from royaltable.storage.characters.reader import Reading, read_characters
from royaltable.storage.characters.summary import summary
from royaltable.ui.games.fate.roll_draft import FateHost
from royaltable.ui.kit.dialogs import Dialog, inform, path_to_open
from royaltable.ui.kit.paint.type import HEADING, STRONG
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.card import Card
from royaltable.ui.kit.widgets.choices import Choice, Switch
from royaltable.ui.kit.widgets.label import Label, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, column, row, scrolling

Part = Literal["player", "cast", "out"]


class _Preview(Card):
    def __init__(self, found: Found, part: Part, changed: Callable[[], object]) -> None:
        super().__init__()
        self.sheet, self._found, self._changed = found.sheet, found, changed
        parts: dict[Part, str] = {"player": tr("Player"), "cast": tr("Cast"), "out": tr("Leave out")}
        if found.sheet.mooks:
            del parts["player"]
        self.part = Choice(found.sheet.name, parts, self._pick, small=True)
        self.part.set(part)
        self._read, self._unread = paragraph(tone="text"), paragraph()
        self._warning = Label(tr("Not read"), STRONG, "bad")
        head = row((Label(found.sheet.name, HEADING), 1), self.part)
        column(head, self._read, self._warning, self._unread, gap=4, margin=12, on=self)

    def refresh(self, *, covered: bool) -> None:
        read, unread = [str(line) for line in summary(self._found)], list(map(str, self._found.unread))
        if self.sheet.description:
            read.insert(0, self.sheet.description)
        if self.sheet.hidden and self.part.value == "player":
            read.append(tr("Hidden aspects, which a player must have in the open"))
        elif self.sheet.hidden:
            read.append(tr("Hidden aspects, which stay hidden"))
        if self.sheet.notes and self.part.value == "player":
            unread.append(tr("Notes, which only the cast have"))
        elif self.sheet.notes:
            read.append(tr("Notes, for the GM's eyes only"))
        self._read.set(tr("Secrets are hidden.") if covered else "\n".join(read))
        self._unread.set("\n".join(unread))
        for label in (self._warning, self._unread):
            label.setVisible(bool(unread) and not covered)

    def _pick(self, part: Part) -> None:
        self.part.set(part)
        self._changed()


class ImportDialog(Dialog):
    def __init__(
        self, parent: QWidget, host: FateHost, readings: Sequence[tuple[Path, Reading]], failures: list[str]
    ) -> None:
        self._host = host
        self._their_dials = readings[0][1].dials if len(readings) == 1 else None
        self._previews: list[_Preview] = []
        seats = AddCharacters.most - len(host.state.players)
        for found in (found for _, reading in readings for found in reading.found):
            plays = seats > 0 and not found.cast and not found.sheet.mooks
            seats -= plays
            self._previews.append(_Preview(found, "player" if plays else "cast", self._refresh))
        sources = [tr("“{file}” is {source}.", file=path.name, source=r.source) for path, r in readings]
        cards = scrolling(column(*(paragraph(f, tone="bad") for f in failures), *self._previews, STRETCH))
        bound(cards, QWidget.setMinimumHeight, 280)
        self._switch = Switch(tr("Set the campaign's dials to fit"), self._flip)
        # Changing the dials under characters who are already rated is for the GM to ask for.
        self._switch.set(not host.state.players)
        self._offer = paragraph()
        items = paragraph(" ".join(sources)), (cards, 1), self._switch, self._offer
        super().__init__(parent, tr("Import characters"), *items, width=640)
        self.add_button(tr("Cancel"), self.reject, "quiet")
        self._add = self.add_button(tr("Add"), partial(self.attempt, self._finish), "gold")
        host.changed.connect(self._refresh)
        self._refresh()

    def _chosen(self, *parts: Part) -> list[Sheet]:
        return [preview.sheet for preview in self._previews if preview.part.value in parts]

    def _fitting(self) -> Dials | None:
        """None if the campaign's own will do, or if no dials could suit them all."""
        sheets, current = self._chosen("player", "cast"), self._host.state.dials
        dials = (self._their_dials or dials_for(sheets, current)) if sheets else current
        try:
            return None if tidy_dials(dials) == current else dials
        except Refused:
            return None

    def _flip(self, on: bool) -> None:
        self._switch.set(on)
        self._refresh()

    def _refresh(self) -> None:
        for preview in self._previews:
            preview.refresh(covered=self._host.secrets_hidden and preview.part.value != "player")
        self._add.set(
            str(
                plural("Add {count} character", "Add {count} characters", len(self._chosen("player", "cast")))
            )
        )
        dials = self._fitting()
        self._switch.setVisible(dials is not None)
        self._offer.setVisible(dials is not None)
        if dials:
            own = joined(map(method_name, dials.approaches))
            fit = tr(
                "These characters fit other dials: {dials}.",
                dials=PRESET_NAMES[dials.preset] if dials.preset else own,
            )
            if self._switch.isChecked():
                effect = tr("Everyone in the campaign will use them.")
            else:
                effect = tr("Ratings that this campaign does not use are kept for when it does.")
            self._offer.set(f"{fit} {effect}")

    def _finish(self) -> None:
        dials = self._fitting() if self._switch.isChecked() else None
        self._host.do_or_raise(
            AddSheets(players=self._chosen("player"), cast=self._chosen("cast"), dials=dials)
        )


def import_files(parent: QWidget, host: FateHost, paths: Sequence[Path]) -> None:
    readings, failures = [], []
    for path in paths:
        try:
            readings.append((path, read_characters(path)))
        except FileError as error:
            failures.append(str(error))
    if readings:
        ImportDialog(parent, host, readings, failures).present()
    else:
        inform(parent, tr("Nothing was imported"), "\n".join(failures))


def pick_file(parent: QWidget, host: FateHost) -> None:
    if path := path_to_open(parent, tr("Import characters"), tr("Characters"), ".json *.royaltable"):
        import_files(parent, host, [path])
