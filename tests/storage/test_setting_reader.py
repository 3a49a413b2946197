import codecs
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from royaltable.errors import FileError
from royaltable.games.royal_heart.setting import Charm, Event, Scene, Setting, Suitor, Virtues
from royaltable.paths import known_crests
from royaltable.storage.settings.reader import load
from royaltable.storage.settings.writer import dump

CLEAN = (Path(__file__).parents[1] / "saves" / "settings" / "format-1.toml").read_text(encoding="utf-8")
IN_FULL = (Path(__file__).parents[1] / "saves/settings/format-1-in-full.toml").read_text(encoding="utf-8")
SUNKEN = Setting(
    name="The Sunken Kingdom",
    description="All of it is under water.\nNobody mentions this.",
    accent="#3aa7c9",
    princess_questions=["Who left the tap running?", "Où est la marée?"],
    suitors=[
        Suitor(
            name="Admiral Haddock",
            description='He has never been "all at sea".',
            crest="fish",
            virtues=Virtues(machismo=4, suave=2, cunning=3),
            questions=["Which medal did you award yourself?"],
            charms=[
                Charm(label="A rival salutes", text="Get a rival to salute you.", dice=2),
                Charm(label="Bubble", text="End a sentence in bubbles.", dice=1),
            ],
        ),
        Suitor(name="A Passing Eel", virtues=Virtues(machismo=3, suave=3, cunning=3)),
    ],
    scenes=[
        Scene(
            name="Low Tide",
            description="The ballroom is briefly dry.",
            ends="The water comes back.",
            minutes=8,
            only_last=True,
            special="Nobody may say the word wet.",
            events=[
                Event(label="Flop gracefully", text="Cross the floor without legs.", dice=2, test="suave"),
                Event(
                    label="Find the plug",
                    text="Be first to find it.",
                    dice=3,
                    test="cunning",
                    winner_only=True,
                ),
                Event(label="Gasp", dice=1, test=None, winner_only=False),
            ],
        ),
        Scene(name="High Tide", minutes=None, only_last=False),
    ],
)


def edited(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new, 1).encode()


def refusal(data):
    with pytest.raises(FileError) as caught:
        load(data, "sunken.toml")
    return str(caught.value)


def test_format_1_reads_to_the_right_values():
    assert load(CLEAN.encode(), "sunken.toml") == SUNKEN


def test_the_frozen_file_uses_every_key():
    for kind in (Setting, Suitor, Virtues, Charm, Scene, Event):
        for key in kind.model_fields:
            assert re.search(rf"\b{key}( =|\]\])", IN_FULL), key


def test_the_optional_keys_are_read_and_written():
    setting = load(IN_FULL.replace('"independence"', '"Independence"').encode(), "sunken.toml")
    (suitor,), (scene,) = setting.suitors, setting.scenes
    assert [charm.leans for charm in suitor.charms] == [None, "independence"]
    assert suitor.spare_charms == [Charm(label="Bubble", text="End a sentence in bubbles.")]
    assert (suitor.if_he_wins, suitor.if_he_loses) == (
        "He awards himself a medal.",
        "He goes up with his ship.",
    )
    assert (scene.rule, scene.bereavement) == ("Nobody may say the word wet.", True)
    assert [(e.opposed, e.passed, e.failed) for e in scene.events] == [
        (True, "Applause.", "Gulls."),
        (False, "", ""),
    ]
    assert load(dump(setting), "sunken.toml") == setting


def test_optional_keys_that_are_unused_are_not_written():
    """So that an older Royal Table still reads the file."""
    written = dump(load(CLEAN.encode(), "sunken.toml")).decode()
    keys = "spare_charms|if_he_wins|if_he_loses|rule|bereavement|leans|opposed|passed|failed"
    assert re.findall(rf"\b({keys}) =", written) == []


def test_a_mistake_in_an_optional_key_gets_its_place_and_remedy():
    assert refusal(IN_FULL.replace('"independence"', '"purty"').encode()).endswith(
        "Charm 2 (All aboard): “purty” is not one of the Princess's Virtues. Did you mean “purity”?"
    )
    assert "line 19, Suitor 1 (Admiral Haddock), Spare Charm 1 (Bubble)" in refusal(
        IN_FULL.replace('bubbles.", dice', 'bubbles.", dise').encode()
    )


FORMS = {
    "byte-order mark": codecs.BOM_UTF8 + CLEAN.encode(),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16, unmarked": CLEAN.encode("utf-16-le"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "capital keys": re.sub(r"\w+ =", lambda key: key[0].upper(), CLEAN).encode(),
    "one capital heading": edited("[[suitors]]", "[[ Suitors ]]"),
    "quoted key": edited("only_last", '" Only Last "'),
    "hyphen in a key": edited("winner_only", "winner-only"),
    "capital Virtue": edited('"suave"', '" SUAVE "'),
    "full-width Virtue": edited('"suave"', '"Ｓｕａｖｅ"'),
    "capital crest": edited('"fish"', '"Fish"'),
    "capital True": edited("= true", "= True"),
    "yes": edited("= true", '= "Yes"'),
    "numbers in quotes": re.sub(r"= (\d+)", r'= " \1"', CLEAN).encode(),
    "decimal point": edited("dice = 2", "dice = 2.0"),
    "stray spaces": CLEAN.replace("\n", " \t\n  ").replace('= "', '=   "  ').encode(),
    "double spaces": edited("Admiral Haddock", "Admiral  Haddock "),
    "no-break spaces": CLEAN.replace(" = ", "\u00a0=\u00a0").encode(),
    "colour without #": edited("#3aa7c9", "3AA7C9"),
    "no format": edited("format = 1", ""),
    "question without a list": edited(
        '["Which medal did you award yourself?"]', '"Which medal did you award yourself?"'
    ),
    "empty test": edited('"Gasp"', '"Gasp", test = ""'),
    "no minutes": (CLEAN + "minutes = 0").encode(),
    "fenced": f"```toml\n{CLEAN}```\n".encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_other_forms_read_the_same(form):
    assert load(FORMS[form], "sunken.toml") == SUNKEN


def test_text_keeps_its_case_its_curly_quotes_and_its_signs():
    text = 'name = \'It # “Is” "So"\' # He\'s\ndescription = """A "B"\n[[Suitors]]\nC = ```"""\n'
    setting = load(text.encode("cp1252"), "a.toml")
    assert (setting.name, setting.description) == ('It # “Is” "So"', 'A "B"\n[[Suitors]]\nC = ```')


HADDOCK, FLOP = "Suitor 1 (Admiral Haddock)", "Scene 1 (Low Tide), Event 1 (Flop gracefully)"


MISTAKES = [
    ("dice = 1", "dise = 1", f"line 16, {HADDOCK}, Charm 2 (Bubble)", "Did you mean “dice”?"),
    ("suave = 2", "sauve = 2", f"line 12, {HADDOCK}", "Did you mean “suave”?"),
    (
        "crest",
        "hat",
        f"line 11, {HADDOCK}",
        "Use name, description, crest, virtues, questions, charms, spare_charms, if_he_wins or if_he_loses.",
    ),
    ("[[scenes]]", "[[scene]]", "line 22", "Did you mean “scenes”?"),
    ('crest = "fish"', 'accent = "#fff"', f"line 11, {HADDOCK}", "It goes at the top of the file"),
    ('crest = "fish"', "suave = 3", f"line 11, {HADDOCK}", "inside virtues = { … }"),
    ("suave = 2", 'name = "Bo"', f"line 12, {HADDOCK}", "under [[suitors]] or under [[scenes]]."),
    ('crest = "fish"', "format = 1", f"line 11, {HADDOCK}", "the first [[suitors]] or [[scenes]]."),
    ('"High Tide"', "{}", "line 36, Scene 2", "A table will not do for name."),
    ('name = "Admiral Haddock"', "", "line 10, Suitor 1", 'Add name = "…"'),
    ('"suave"', '"suav"', f"line 30, {FLOP}", "Did you mean “suave”?"),
    ('"suave"', '"purity"', f"line 30, {FLOP}", "Use machismo, suave or cunning."),
    ("2, test", '"two", test', f"line 30, {FLOP}", "“two” will not do for dice. Write a whole number"),
    ("2, test", "-1, test", f"line 30, {FLOP}", "from 0 to 99"),
    ("2, test", "100, test", f"line 30, {FLOP}", "from 0 to 99"),
    ("2, test", "1.5, test", f"line 30, {FLOP}", "whole number"),
    ("2, test", "true, test", f"line 30, {FLOP}", "whole number"),
    ("minutes = 8", "minutes = 601", "line 26, Scene 1 (Low Tide)", "to 600"),
    ("= true", '= "maybe"', "line 27, Scene 1 (Low Tide)", "Write true or false."),
    ('{ label = "Gasp" }', '"Gasp"', "line 29, Scene 1 (Low Tide), Event 3", 'Write { label = "…" }'),
    ('"#3aa7c9"', '"sea green"', "line 5", "in hex"),
    ('"High Tide"', "[]", "line 36, Scene 2", "Write text"),
    ('"Low Tide"', "“Low Tide”", "line 23", "Curly quotes"),
    ('"Low Tide"', '"Low Tide”', "line 23", "Curly quotes"),
    ('"Bubble"', "‘Bubble’", "line 16", "Curly quotes"),
    ('"Low Tide"', '"Low Tide', "line 23", "A quotation mark is missing"),
    ('"Low Tide"', "Low Tide", "line 23", "has no quotes"),
    ('"Low Tide"', '"The "Low" Tide"', "line 23", 'write \\" for a quotation mark'),
    ('"Low Tide"', '"Low\\High"', "line 23", "backslash twice"),
    ('"Low Tide"', '"Low\x07"', "line 23", "invisible character"),
    ("dice = 2 },", "dice = 2 }", "line 16", "Put a comma after each item"),
    ("dice = 1 },\n]", "dice = 1 },", "line 18", "] after the last"),
    ("minutes = 8", "minutes: 8", "line 26", 'key = "value"'),
    ("minutes = 8", "minutes = 8\nMinutes = 9", "line 27", "given twice"),
    ("[[suitors]]", "[suitors]", "line 19", "double brackets"),
    ("[[suitors]]", "[[suitors]", "line 8", "double brackets"),
    ("format = 1", 'format = "one"', "line 2", "Write format = 1."),
]


@pytest.mark.parametrize(("old", "new", "place", "remedy"), MISTAKES)
def test_a_mistake_gets_the_file_the_place_and_the_remedy(old, new, place, remedy):
    message = refusal(edited(old, new))
    assert message.startswith(f"“sunken.toml”, {place}: ")
    assert remedy in message


NO_SETTINGS = [
    (b"", "is empty"),
    (b"format = 2\nweather = 1", "newer Royal Table"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81", "not plain text"),
    (b"PK\x03\x04\0\0", "not plain text"),
    (b"name = " + b"[" * 5000, "too deep"),
    (b"name = " + b"9" * 5000, "too long"),
    (b"name = 0x" + b"f" * 5000, "So large a number"),
]


@pytest.mark.parametrize(("data", "cause"), NO_SETTINGS, ids=range(len(NO_SETTINGS)))
def test_what_is_no_setting_is_refused_plainly(data, cause):
    assert cause in refusal(data)


@settings(deadline=None, max_examples=300)
@given(st.integers(0, len(CLEAN)), st.integers(0, 30), st.text("\"'[]{}=,.#\\\n 0a“\0", max_size=4))
def test_any_slip_reads_or_is_explained(start, length, typed):
    data = (CLEAN[:start] + typed + CLEAN[start + length :]).encode()
    try:
        setting = load(data, "sunken.toml")
    except FileError:
        assert refusal(data).startswith("“sunken.toml”")
    else:
        assert load(dump(setting), "again.toml") == setting


@settings(deadline=None)
@given(st.text(st.characters()))
def test_whatever_is_typed_can_be_saved_and_read_again(text):
    suitor = Suitor(name=text, questions=[text], charms=[Charm(label=text, text=text)])
    once = load(dump(Setting(name=text, description=text, suitors=[suitor])), "a.toml")
    assert len(once.suitors[0].charms) == 1
    assert load(dump(once), "a.toml") == once


def test_what_is_written_reads_the_same_and_can_be_added_to_by_hand():
    assert load(dump(SUNKEN), "a.toml") == SUNKEN
    assert load(dump(Setting(name="Bare")) + b'[[suitors]]\nname = "Bo"', "a.toml").suitors == [
        Suitor(name="Bo")
    ]


def test_the_manual_is_right():
    manual = (Path(__file__).parents[2] / "docs" / "settings.md").read_text(encoding="utf-8")
    example = manual.split("```toml\n")[1].split("```")[0]
    assert load(example.encode(), "sunken.toml").scenes[0].events[1].winner_only
    assert refusal(example.replace("dice = 1", "dise = 1", 1).encode()) in manual
    assert set(re.findall(r"\w+", manual.split("Crests:")[1].split(".")[0])) == known_crests()
