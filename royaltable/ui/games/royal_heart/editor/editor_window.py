"""The setting editor's window, which moves between the list of settings and the one that is open."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, QUrl
from PySide6.QtGui import QCloseEvent, QDesktopServices, QDragEnterEvent, QDropEvent

from royaltable import paths
from royaltable.core.text import clean_name, unused_name
from royaltable.errors import FileError, PlainError
from royaltable.games.royal_heart.commands.preparing import ChooseWorld
from royaltable.games.royal_heart.lots import world_of
from royaltable.games.royal_heart.setting import Setting
from royaltable.games.royal_heart.unfinished import playable
from royaltable.messages import tr
from royaltable.storage.disk import make_folder
from royaltable.storage.preferences import Preferences
from royaltable.storage.settings import library
from royaltable.storage.settings.setting_file import SettingFile
from royaltable.ui.frame.game_window import GameWindow
from royaltable.ui.frame.loose_text import ask_before_closing, keep_in_file
from royaltable.ui.games.royal_heart.editor.draft import Draft
from royaltable.ui.games.royal_heart.editor.menus import WindowActions, add_menus
from royaltable.ui.games.royal_heart.editor.setting_editor import SettingEditor
from royaltable.ui.games.royal_heart.editor.setting_list import FileActions, SettingList
from royaltable.ui.games.royal_heart.print.cards import Casting, scene_cards, suitor_cards
from royaltable.ui.kit import dialogs, printing, theme
from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.widgets.layout import column, discard
from royaltable.ui.kit.widgets.typed import commit_typing
from royaltable.ui.kit.window import Window


class EditorWindow(Window):
    def __init__(self, preferences: Preferences, start_game: Callable[[str], GameWindow]) -> None:
        super().__init__(preferences, QSize(1280, 720))
        self._start_game = start_game
        self.setWindowTitle(tr("Settings for To Win the Royal Heart"))
        self.setAcceptDrops(True)
        self.editor: SettingEditor | None = None
        files = FileActions(
            open=partial(self._attempt, self._open_path),
            copy=partial(self._attempt, self._copy_path),
            delete=partial(self._attempt, self._delete),
            restore=partial(self._attempt, library.restore),
            show_folder=partial(self._attempt, self.show_folder),
        )
        self.setting_list = SettingList(files, new=self.new, bring_in=self.ask_for_file)
        self._pages = column(self.setting_list, on=self.body)
        actions = WindowActions(
            new=self.new,
            bring_in=self.ask_for_file,
            show_folder=self.show_folder,
            copy=self.copy,
            export=self.export,
            print_cards=self.print_cards,
            play=self.play,
            show_list=self.show_list,
            next_step=lambda: (self.editor or self.setting_list).gold.click(),
        )
        add_menus(self, actions, lambda: self.editor)
        self.setting_list.refresh()

    @property
    def draft(self) -> Draft:
        """Only while a setting is open."""
        assert self.editor
        return self.editor.draft

    def new(self) -> None:
        self._leave(partial(self._ask_name, tr("New setting"), Setting(name="", princess_questions=[""])))

    def copy(self) -> None:
        self._ask_name(tr("Copy the setting"), self.draft.setting)

    def ask_for_file(self) -> None:
        if path := dialogs.path_to_open(self, tr("Import a setting"), tr("Setting"), library.SUFFIX):
            self.import_file(path)

    def import_file(self, path: Path) -> None:
        before = library.survey()
        try:
            kept = library.bring_in(path)
        except FileError as error:
            dialogs.inform(self, tr("That setting was not imported"), str(error))
            return
        known = kept in before
        self._refresh_list()
        self._leave(partial(self._attempt, self._open_path, kept))
        self.notice.notify(
            tr("You have this setting already.") if known else tr("Imported, and ready to play.")
        )

    def export(self) -> bool:
        draft = self.draft
        path = dialogs.path_to_save(self, tr("Export"), draft.setting.name, tr("Setting"), library.SUFFIX)
        if path:
            draft.file.export(draft.setting, path)
            self.notice.notify(tr("Exported as “{name}”.", name=path.name))
        return path is not None

    def print_cards(self) -> None:
        setting = playable(self.draft.setting, str)
        pages = suitor_cards([Casting(suitor) for suitor in setting.suitors]) + scene_cards(setting.scenes)
        if pages:
            printing.preview(self, self.preferences, tr("{name} cards", name=setting.name), pages)
        else:
            self.notice.notify(tr("There are no cards yet. Add a Suitor or a Scene."))

    def play(self) -> None:
        """A game takes its Suitors and Scenes from the file, so that must be saved and sound."""
        if not self.draft.save():
            self.notice.notify(tr("It cannot be played until it is saved. {cause}", cause=self.draft.problem))
            return
        setting = library.survey().get(self.draft.file.path)
        if isinstance(setting, Setting):
            self._start_game("royal-heart").host.do(ChooseWorld(world=world_of(setting)))
        else:
            self.notice.notify(
                setting or tr("Its file has been moved or deleted. Make a copy, and play that.")
            )

    def show_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(make_folder(paths.settings())))

    def show_list(self) -> None:
        self._leave(self._refresh_list)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isVisible():
            self._catch_up()

    def save_everything(self) -> bool:
        return self._save_setting() and not self.typing.unsaved()

    def salvage(self) -> None:
        with suppress(FileError):
            if self.typing.unsaved():
                keep_in_file(self, self.windowTitle())
        with suppress(FileError):
            if not self._save_setting():
                SettingFile.create(self.draft.setting)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._save_setting():
            event.ignore()
            self._leave(self.close)
        elif self.typing.at_risk:
            event.ignore()
            ask_before_closing(self, self.windowTitle())
        else:
            super().closeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.import_file(Path(url.toLocalFile()))

    def _save_setting(self) -> bool:
        commit_typing(self)
        return not self.editor or self.draft.save()

    def _catch_up(self) -> None:
        """On the way to Notepad, and on the way back."""
        try:
            if self.editor:
                self.draft.catch_up()
        except FileError:
            # Nothing is unsaved, and the list says what is wrong with the file.
            self._close_setting()
        self._refresh_list()

    def _refresh_list(self) -> None:
        if not self.editor:
            self.setting_list.refresh()

    def _attempt(self, action: Callable[..., object], *arguments: object) -> None:
        try:
            action(*arguments)
        except PlainError as error:
            self.notice.notify(str(error))
        self._refresh_list()

    def _ask_name(self, title: str, setting: Setting) -> None:
        def create(name: str) -> None:
            file = SettingFile.create(setting.model_copy(update={"name": clean_name(name)}))
            self._refresh_list()
            self._leave(partial(self._edit, file))

        taken = (other.name for other in library.load_library().settings.values())
        name = setting.name and unused_name(setting.name, taken)
        dialogs.ask_text(
            self, title, tr("What is it called? You can change this later."), tr("Create"), create, name
        )

    def _open_path(self, path: Path) -> None:
        self._edit(SettingFile(path))

    def _copy_path(self, path: Path) -> None:
        self._ask_name(tr("Copy the setting"), SettingFile(path).setting)

    def _delete(self, path: Path) -> None:
        library.delete(path)
        self.notice.notify(tr("Deleted “{name}”. Restore brings it back.", name=path.name))

    def _edit(self, file: SettingFile) -> None:
        draft = Draft(file)
        draft.saved.connect(self._refresh_list)
        draft.notified.connect(self.notice.notify)
        export = partial(self._attempt, self.export)
        self.editor = SettingEditor(
            draft,
            leave=self.show_list,
            copy=self.copy,
            export=export,
            print_cards=self.print_cards,
            play=self.play,
        )
        self.body.setFocus()
        self.setting_list.hide()
        self._pages.addWidget(self.editor)
        self.editor.refresh()

    def _leave(self, then: Do) -> None:
        """Put the open setting away. If it cannot be saved, ask first."""

        def go() -> None:
            self._close_setting()
            then()

        def rescue() -> None:
            if self.export():
                go()

        if not self.editor or self.draft.save():
            go()
            return
        options: dict[str, Do] = {tr("Discard my edits"): go, tr("Save a copy elsewhere…"): rescue}
        dialogs.choose(self, tr("Your last edits are not saved"), self.draft.problem, options)

    def _close_setting(self) -> None:
        if self.editor:
            self.draft.give_up()
            self.body.setFocus()
            discard(self.editor)
            self.editor = None
            theme.set_accent(self, "")
            self.setting_list.refresh()
            self.setting_list.show()
