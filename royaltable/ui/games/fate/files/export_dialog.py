"""One character, saved to a file of their own."""

from PySide6.QtWidgets import QWidget

from royaltable.games.fate.cast import Actor
from royaltable.messages import tr
from royaltable.storage.characters import character_file
from royaltable.ui.games.fate.roll_draft import FateHost
from royaltable.ui.kit.dialogs import Dialog, path_to_save
from royaltable.ui.kit.widgets.choices import Select
from royaltable.ui.kit.widgets.label import paragraph


class ExportDialog(Dialog):
    def __init__(self, parent: QWidget, host: FateHost) -> None:
        self._host = host
        actors: list[Actor] = [*host.state.players, *([] if host.secrets_hidden else host.state.cast)]
        self._who: Select[str] = Select(tr("Character"), {a.id: a.called for a in actors}, self._pick)
        self._who.set(actors[0].id)
        about = paragraph(tr("The file holds the whole sheet, with any notes and hidden aspects."))
        super().__init__(parent, tr("Export a character"), self._who, about)
        self.add_button(tr("Cancel"), self.reject, "quiet")
        self.add_button(tr("Save…"), self._save, "gold")

    def _pick(self, who: str) -> None:
        self._who.set(who)

    def _save(self) -> None:
        who, title = self._who.value or "", self.windowTitle()
        name = self._who.currentText()
        if path := path_to_save(self, title, name, tr("Characters"), character_file.SUFFIX):
            self.attempt(lambda: character_file.write(self._host.state.actor(who), path))
