"""Taking foes and encounters from another campaign, which is only read."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from royaltable import paths
from royaltable.errors import FileError, PlainError
from royaltable.games.bennies.bestiary import Bestiary
from royaltable.games.bennies.commands.bestiary import TakeBestiary
from royaltable.games.bennies.stat_blocks import summary
from royaltable.games.bennies.state import Campaign
from royaltable.messages import msg, tr
from royaltable.storage.sessions import catalog
from royaltable.storage.sessions.session_file import SessionFile
from royaltable.ui.games.bennies.host import BenniesHost
from royaltable.ui.kit.dialogs import Dialog, path_to_open
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.choices import Select, Toggle
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, row, scrolling


def bestiary_in(path: Path) -> Bestiary:
    state = SessionFile.open(path).session.state
    if not isinstance(state, Campaign):
        raise FileError(msg("“{name}” is not a campaign of Bennies.", name=path.stem))
    bestiary = state.bestiary.value
    if not (bestiary.foes or bestiary.encounters):
        raise FileError(msg("“{name}” keeps no foes or encounters.", name=path.stem))
    return bestiary


class TakeDialog(Dialog):
    def __init__(self, parent: QWidget, host: BenniesHost) -> None:
        others = catalog.in_folder(paths.sessions())
        names = {each.path: each.name for each in others if each.game == "bennies" and each.path != host.path}
        source: Select[Path] = Select(tr("Campaign"), names, self._look_in)
        switches = column(gap=4)
        area = scrolling(column(switches, STRETCH))
        bound(area, QWidget.setMinimumHeight, 220)
        top = row((source, 1), Button(tr("Another file…"), self._browse))
        super().__init__(parent, tr("Take from another campaign"), top, (area, 1), width=560)
        self._host, self._names, self._source = host, names, source
        self._found = Bestiary()
        self._switches: Keyed[tuple[str, str], Toggle] = Keyed(switches, lambda key: Toggle(key[1], on=True))
        self._none = self.add_button(tr("Pick none"), self._pick_none, "quiet")
        self.add_button(tr("Cancel"), self.reject, "quiet")
        self._take_button = self.add_button(tr("Take them"), partial(self.attempt, self._take), "gold")
        self._list(Bestiary())
        if names:
            self._look_in(next(iter(names)))
        self.present(source)

    def _browse(self) -> None:
        if path := path_to_open(self, self.windowTitle(), tr("Royal Table sessions"), paths.SUFFIX):
            self._names[path] = path.stem
            self._source.offer(self._names)
            self._look_in(path)

    def _look_in(self, path: Path) -> None:
        self._source.set(path)
        try:
            self._list(bestiary_in(path))
            self.complain("")
        except PlainError as error:
            self._list(Bestiary())
            self.complain(str(error))

    def _list(self, found: Bestiary) -> None:
        self._found = found
        keys = [(each.id, tr("Encounter: {name}", name=each.name)) for each in found.encounters]
        keys += [(each.id, str(summary.title(each.profile))) for each in found.foes]
        self._switches.sync(keys)
        self._none.setVisible(len(keys) > 1)
        self._take_button.block(None if keys else tr("Choose a campaign that keeps some foes first."))

    def _pick_none(self) -> None:
        for switch in self._switches.widgets.values():
            switch.set(False)

    def _take(self) -> None:
        picked = {kept for (kept, _), switch in self._switches.widgets.items() if switch.isChecked()}
        part = Bestiary(
            foes=[each for each in self._found.foes if each.id in picked],
            encounters=[each for each in self._found.encounters if each.id in picked],
        )
        self._host.do_or_raise(TakeBestiary(bestiary=part))
        self._host.notify(tr("They are kept in Foes and encounters (Shift+N)."))
