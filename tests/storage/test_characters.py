"""Reading other programs' characters, and our own."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from royaltable import paths
from royaltable.cli.main import main
from royaltable.errors import FileError
from royaltable.games.fate.commands.aspects import HideAspect, WriteAspect
from royaltable.games.fate.commands.sheets import AddSheets
from royaltable.games.fate.dials import Dials
from royaltable.games.fate.sheet import dials_for, sheet_of
from royaltable.storage.characters import character_file
from royaltable.storage.characters import fari as fari_reader
from royaltable.storage.characters import foundry as foundry_reader
from royaltable.storage.characters.reader import read_characters
from tests.games.fate.table import OGRE, in_play
from tests.support.sheets import ASPECTS, RATINGS, STUNT, block, fari, fari_sections, foundry, saved, track


@pytest.fixture
def read(tmp_path):
    def only(document):
        (found,) = read_characters(saved(tmp_path, document)).found
        return found

    return only


@pytest.mark.parametrize(
    "document",
    [*map(fari, range(1, 7)), fari(3) | {"version": 1}, foundry(), foundry("data")],
)
def test_every_layout_gives_the_same_character(read, document):
    sheet, _, unread, _ = read(document)
    assert (sheet.name, sheet.aspects, sheet.approaches) == ("Marisol", ASPECTS, RATINGS)
    assert [tuple(s.model_dump().values()) for s in sheet.stunts] == [
        ("Fog Sense", STUNT, "bonus", ["quick"], ["defend"])
    ]
    assert [(box.track, box.worth) for box in sheet.stress] == [("", 1), ("", 2), ("", 3)]
    assert (sheet.consequences, sheet.refresh, sheet.points) == ({"moderate": "Cracked Ribs"}, 2, 1)
    assert unread == []


def test_an_imported_stunt_keeps_its_own_words(read):
    session = in_play()
    session.do(AddSheets(players=[read(fari()).sheet]))
    assert str(session.state.players[-1].stunts[0].rule) == STUNT


@pytest.mark.parametrize(
    "labels",
    [
        "cauto ingenioso llamativo vigoroso rápido furtivo",
        "Cuidadoso esperto estiloso forte ágil Sorrateiro",
        "SORGFÄLTIG SCHARFSINNIG TOLLKÜHN KRAFTVOLL FLINK TÜCKISCH",
        "Carefull <i>Clever</i> Flashy Forcefull Quick Sneeky",
    ],
)
def test_approaches_are_known_however_they_are_written(read, labels):
    backwards = dict(reversed(list(zip(labels.split(), RATINGS.values(), strict=True))))
    assert read(fari(sections=fari_sections(backwards))).sheet.approaches == RATINGS


def test_sections_in_an_unknown_language_are_known_by_their_shape(read):
    sections = {f"部{place}": blocks for place, blocks in enumerate(fari_sections().values())}
    assert read(fari(sections=sections)).sheet == read(fari()).sheet


def test_skills_listed_by_rung_fit_core(read):
    rungs = {"+4 Skills: Fight": 4, "+3 Skills: Will, Lore": 3, "+2 Skills:": 2}
    tracks = {"Stress": [track("Physical Stress (Physique)", 1, 2), track("Mental Stress (Will)", 1, 2)]}
    sheet = read(fari(sections=fari_sections(rungs) | tracks)).sheet
    assert sheet.approaches == {"fight": 4, "will": 3, "lore": 3}
    assert [box.track for box in sheet.stress] == ["physical", "physical", "mental", "mental"]
    assert dials_for([sheet], Dials()).preset == "core"


def test_translated_skills_bring_their_own_words_and_tracks(read):
    skills = {"Atletica": 2, "Furtività": 3, "Volontà": 1}
    tracks = {"Stress": [track("Fisico", 1, 1, 1), track("Mentale", 1, 1)]}
    dials = dials_for([read(fari(sections=fari_sections(skills) | tracks)).sheet], Dials())
    assert dials.approaches == list(skills)
    assert [(t.name, t.boxes) for t in dials.tracks] == [("physical", [1, 1, 1]), ("mental", [1, 1])]
    assert dials.several_boxes


def test_what_does_not_fit_is_listed(read):
    more = {
        "Aspects": [block("Text", "Aspect", f"Number {n}") for n in range(1, 7)],
        "Gear": [block("Numeric", "Gold", "12"), block("Image", "Portrait", "data:image/png")],
    }
    found = read(fari(sections=fari_sections() | more, name="M" * 39 + "arisol"))
    assert list(map(str, found.unread)) == ["…arisol", "Aspect: Number 6", "Gold: 12", "Portrait"]


def test_a_backup_holds_several(tmp_path):
    backup = {"fariType": "full", "characters": [fari(2, name="One"), None, fari(6, name="Two")]}
    assert [found.sheet.name for found in read_characters(saved(tmp_path, backup)).found] == ["One", "Two"]


def test_anything_in_an_actor_may_be_null(read):
    nulls = dict.fromkeys(("skills", "aspects", "stunts", "tracks"))
    sheet = read(foundry(details={"fatePoints": {"refresh": None}}, **nulls)).sheet
    assert sheet.model_dump(exclude_defaults=True) == {"name": "Marisol"}


def places(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from places(value[key])


ODD = st.sampled_from([None, True, -5, 1e300, 10**30, [], [1], {}, {"a": []}, "<![x", "w" * 6000, "\ud800"])


@settings(max_examples=150, deadline=None)
@given(st.data())
def test_whatever_is_read_can_be_added(data):
    reader, document = data.draw(
        st.sampled_from([(fari_reader, fari(2)), (fari_reader, fari(6)), (foundry_reader, foundry())])
    )
    document = json.loads(json.dumps(document))
    for holder, key in data.draw(st.lists(st.sampled_from(list(places(document))), max_size=8)):
        holder[key] = data.draw(ODD | st.text(max_size=8))
    session = in_play()
    sheets = [reader.read(character).sheet for character in reader.characters_in(document)]
    for sheet in sheets:
        session.do(AddSheets(cast=[sheet], dials=dials_for([sheet], Dials())))
    assert len(session.state.cast) == len(in_play().state.cast) + len(sheets)


def test_an_exported_villain_comes_back_with_his_secret(tmp_path, capsys):
    session, path = in_play(), tmp_path / "ogre.toml"
    aspect = session.state.actor(OGRE).aspects[1].id
    session.do(WriteAspect(aspect=aspect, text="Fears Geese"))
    session.do(HideAspect(aspect=aspect, hidden=True))
    character_file.write(session.state.actor(OGRE), path)
    (found,) = read_characters(path).found
    assert (found.sheet, found.cast) == (sheet_of(session.state.actor(OGRE)), True)
    session.do(AddSheets(players=[found.sheet.model_copy(update={"hidden": []})], cast=[found.sheet]))
    twin = next(foe for foe in session.state.cast if foe.name.endswith(" 2"))
    assert (twin.aspects[1].text, twin.aspects[1].hidden) == ("Fears Geese", True)
    assert main(["check", str(path)]) == 0
    assert "Geese" not in capsys.readouterr().out


def test_the_manuals_example_is_read(read):
    page = (Path(__file__).parents[2] / "docs" / "character-files.md").read_text(encoding="utf-8")
    sheet = read(json.loads(re.search(r"```json(.*?)```", page, re.DOTALL)[1])).sheet
    assert (sheet.player, sheet.approaches, sheet.stress[0].marked) == ("Ann", RATINGS, True)


def test_a_campaign_gives_its_players_and_cast_under_any_name(tmp_path):
    path = tmp_path / "campaign.json"
    path.write_bytes(paths.example("fate").read_bytes())
    reading = read_characters(path)
    assert [found.cast for found in reading.found][:5] == [False] * 4 + [True]
    with pytest.raises(FileError, match="another game"):
        read_characters(paths.example("murder"))


OURS = {"royaltable": "fate-character", "version": 1}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"name": "left-pad"}', "is not a Royal Table session or character.*no Fate character"),
        ('{"name": "Mar', "cut short"),
        ("Dear diary", "not JSON"),
        ("", "empty"),
        ('{"a":' * 41 + "1" + "}" * 41, "40 levels"),
        ('{"a":' * 100_000, "nested too deeply|cut short"),
        ("{" + " " * 11 * 2**20 + "}", "10 MB"),
        (json.dumps({"characters": [fari(1)] * 201}), "the limit is 200"),
        (json.dumps(OURS | {"version": 2}), "newer Royal Table"),
        (json.dumps(OURS | {"character": {}}), "at character.name"),
    ],
    ids=range(10),
)
def test_any_other_file_is_refused_with_its_cause(tmp_path, text, cause):
    path = tmp_path / "file.json"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(FileError, match=cause):
        read_characters(path)


def test_check_prints_the_sheet_and_no_notes(tmp_path, capsys):
    assert main(["check", str(saved(tmp_path, foundry(), "marisol.royaltable"))]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "marisol.royaltable is a Foundry file with 1 character.",
        "",
        "Marisol",
        f"  High concept: {ASPECTS[0]}",
        f"  Trouble: {ASPECTS[1]}",
        f"  Aspect: {ASPECTS[2]}",
        "  Ratings: Quick +3, Clever +2, Sneaky +2, Careful +1, Forceful +1, Flashy +0",
        f"  Stunt: Fog Sense: {STUNT}",
        "  Stress: 1 2 3",
        "  Moderate: Cracked Ribs",
        "  Refresh: 2",
    ]
