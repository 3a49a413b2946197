"""With a pseudo-language loaded, no English is left in the editor, the printouts or a setting's refusals."""

import re
from functools import partial

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from royaltable import paths
from royaltable.errors import FileError
from royaltable.games.royal_heart.balance import hints
from royaltable.games.royal_heart.setting import Charm, Event, Scene, Setting, Suitor, Virtues
from royaltable.games.royal_heart.state import Court, HouseRules, Planned
from royaltable.messages import tr
from royaltable.storage.settings.library import BUILT_IN, read_setting
from royaltable.storage.settings.setting_file import SettingFile
from royaltable.ui.games.royal_heart.editor.crest_names import CREST_NAMES
from royaltable.ui.games.royal_heart.print.cards import Casting, scene_cards, suitor_cards
from royaltable.ui.games.royal_heart.print.princess_sheet import princess_sheet
from royaltable.ui.games.royal_heart.print.proclamation import proclamation
from royaltable.ui.games.royal_heart.print.rules_sheet import rules_sheet
from royaltable.ui.games.royal_heart.print.typesetting import Column
from tests.storage.test_setting_reader import MISTAKES, NO_SETTINGS, SUNKEN, edited, refusal
from tests.support import pseudo
from tests.support.app import activate, click, dialog, pick, press, settle
from tests.ui.royal_heart.test_printouts import MIDSUMMER_2026, draw, ending

# It earns every hint. Its own words are in Greek, so any English in sight is the app's.
FLAWED = Setting(
    name="Λίμνη",
    suitors=[
        Suitor(
            name="Νίκος",
            crest="ψάρι",
            virtues=Virtues(machismo=9),
            charms=[Charm(label="α" * 19, dice=9), Charm(label="", text="β")],
        ),
        Suitor(name="Νίκος"),
        Suitor(name=""),
    ],
    scenes=[
        Scene(name="Χορός", minutes=1, only_last=True, events=[Event(label="γ", dice=5, test="suave")]),
        Scene(name="Χορός"),
        Scene(name=""),
    ],
)
KEYS = {key for kind in (Setting, Suitor, Virtues, Charm, Scene, Event) for key in kind.model_fields}
SYNTAX = {*KEYS, "format", "true", "false", "#e8688a"}


def read_dialog(reader, window, way_out):
    reader.read(dialog(window))
    press(dialog(window), way_out)
    assert dialog(window) is None


def test_every_crest_has_a_name():
    assert set(CREST_NAMES) == paths.known_crests()


def test_the_list_of_settings_is_translated(app, reader):
    window = app.windows.show_editor()
    reader.read(window)
    SettingFile.create(FLAWED)
    (paths.settings() / "Λάθος.toml").write_text("name = “Ωχ”", encoding="utf-8")
    window.show_list()
    settle()
    reader.read(window)
    click(window, tr("Delete {name}", name=FLAWED.name))
    reader.texts.add(window.notice.text)
    reader.read(window)
    click(window, tr("New setting…"))
    read_dialog(reader, window, "Esc")
    window.import_file(paths.settings() / "Λάθος.toml")
    settle()
    read_dialog(reader, window, "Esc")
    reader.written |= {path.name for path in BUILT_IN.iterdir()}
    assert reader.english() == []


@pytest.mark.parametrize("name", [FLAWED.name, "Gothic"])
def test_the_editors_pages_menus_and_hints_are_translated(app, reader, name):
    reader.written.add(str(SettingFile.create(FLAWED).path))
    window = app.windows.show_editor()
    click(window, tr("Open {name}", name=name))
    setting = window.draft.setting
    for _ in range(1 + len(setting.suitors) + len(setting.scenes)):
        reader.read(window)
        press(window, "Ctrl+PgDown")
    press(window, "Ctrl+1", "Ctrl+2")
    reader.texts.add(window.notice.text)
    reader.read(window)
    reader.written |= {path.name for path in BUILT_IN.iterdir()}
    assert reader.english() == []


def test_the_editors_dialogs_and_notices_are_translated(app, reader):
    reader.written |= {str(SettingFile.create(FLAWED).path), *(path.name for path in BUILT_IN.iterdir())}
    window = app.windows.show_editor()
    click(window, tr("Open {name}", name=FLAWED.name))
    press(window, "Ctrl+PgDown")
    openers = ("Crest…", "Borrow Suitors from another setting", "Borrow Scenes from another setting")
    for opener in openers:
        click(window, tr(opener))
        read_dialog(reader, window, "Esc")
    activate(window)
    click(window, tr("Move or remove {name}", name=tr("Charm {number}", number=1)))
    reader.read(QApplication.activePopupWidget())
    for act in (partial(pick, window, tr("Remove")), partial(click, window, tr("Delete"))):
        act()
        reader.texts.add(window.notice.text)
    window.draft.file.path.write_text('name = "Άλλο"', encoding="utf-8")
    press(window, "Ctrl+S")
    assert window.draft.setting.name == tr("{name} (my edits)", name=FLAWED.name)
    reader.texts.add(window.notice.text)
    assert reader.english() == []


def test_hints_are_translated_with_the_names_given_to_the_nameless(reader):
    setting = read_setting(SettingFile.create(FLAWED).path)
    assert setting.suitors[-1].name == tr("Unnamed Suitor")
    reader.texts |= set(map(str, hints(setting, paths.known_crests())))
    assert reader.english() == []


def test_the_printouts_are_translated(preferences, reader, monkeypatch):
    set_text = Column.text

    def text(column, words, *args, **options):
        reader.texts.add(words)
        set_text(column, words, *args, **options)

    monkeypatch.setattr(Column, "text", text)
    wordy = Suitor(name="Νίκος", description="λόγια " * 900)
    pages = suitor_cards([Casting(suitor, "Άννα") for suitor in (*SUNKEN.suitors, wordy)]) + scene_cards(
        SUNKEN.scenes
    )
    waltz = Event(label="Βαλς", test="suave", opposed=True, passed="Ναι", failed="Όχι")
    ball = Scene(name="Χορός", rule="Σιγά", bereavement=True, only_last=True, events=[waltz])
    pages += suitor_cards([Casting(Suitor(name="Νίκος", spare_charms=[Charm(label="Πήδα")]))])
    pages += scene_cards([ball]) + princess_sheet(Court(planned=[Planned(id="s1", scene=ball)]))
    for rules in (HouseRules(), HouseRules(affection="latest", floor=True, open_scores=True, duels=True)):
        pages += rules_sheet(rules)
    for affection, scenes in (((9, 4), ["Χορός"]), ((4, 4), ["Χορός", "Γάμος"])):
        pages += proclamation(ending(["Άννα", "Νίκος"], scenes, affection), MIDSUMMER_2026)
    for number in range(len(pages)):
        draw(pages, number, "A4")
    # The system names the month.
    reader.written |= {*pseudo.written_in(SUNKEN), "Sir", QLocale().monthName(6)}
    assert reader.english() == []


def test_the_refusals_of_bad_files_are_translated(reader):
    english = []
    slips = [edited(old, new) for old, new, _, _ in MISTAKES] + [data for data, _ in NO_SETTINGS]
    for data in slips:
        # A refusal may quote the file, but only in quotation marks or as an entry's name.
        said = re.sub("“.*?”", "", refusal(data))
        english += pseudo.english_in([said], {*SYNTAX, *pseudo.written_in(SUNKEN)})
    assert english == []


def test_the_refusals_to_save_are_translated(reader):
    changed = SettingFile.create(Setting(name="Λίμνη"))
    changed.path.write_text("name = 1", encoding="utf-8")
    attempts = [
        (SettingFile(BUILT_IN / "gothic.toml"), FLAWED),
        (changed, FLAWED),
        (changed, Setting(name="é" * 2**19)),
    ]
    for file, setting in attempts:
        with pytest.raises(FileError) as caught:
            file.save(setting)
        assert pseudo.english_in([str(caught.value)], [file.path.name]) == []
