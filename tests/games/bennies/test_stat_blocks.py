"""Stat blocks as they are pasted. Every creature here is our own."""

from random import Random

import pytest

from royaltable.cli.main import main
from royaltable.errors import Refused
from royaltable.games.bennies.stat_blocks.reader import read_stat_blocks
from royaltable.games.bennies.stats import check_profile

BODY = """Attributes: Agility d6, Smarts d4, Spirit d8, Strength d10, Vigor d8
Skills: Fighting d8, Notice d6
Pace: 6; Parry: 6; Toughness: 8 (2)
"""
FROM_A_PDF = """THE MARSH BESTIARY
41
\uf0d2 MOTHER O’REED
She was here before the dyke, and
means to outlast the
Drainage Board
Attributes: Agility d8, Smarts d10, Spirit
d12+1, Strength d6, Vigor d8
Skills: Fight\u00ad
ing d6, Knowledge (Eels, Tides) d10, Common
42
Knowledge d8, Spellcasting d12
Pace: 5; Parry: 5; Tough-
ness: 7 (1)
Edges: Quick Draw, Level
Headed (Imp)
Gear: 2d6 coins, ﬂintlock (Range 5/10/20,
Damage 2d6+1, AP 2), punt (Toughness: 9).
Special Abilities:
• Size −1: She stoops. Her Parry 2 is a myth.
EEL CATCHER
They work in pairs.
Attributes: Agility d6, Smarts d4, Spirit d6, Strength d8, Vigor d6
Skills: Fighting d6
Pace: 6; Parry: 5; Toughness: 5
Edges: Alertness, Brave,
Steady Hands
Giant leech
Attributes: Agility d4, Smarts d4 (A), Spirit d6, Strength d6, Vigor d10
Skills: Fighting d4
Pace: 2; Parry: 4; Toughness: 7
Special Abilities:
• Quick: It is never late.
• Bite: Str + d4, AP 1.
"""


def one(text):
    (reading,) = read_stat_blocks(text).readings
    return reading.profile, [str(line) for line in reading.unread]


def dice(profile):
    return {name: str(die) for name, die in profile.traits.items()}


def test_several_blocks_from_a_pdf_are_told_apart_with_no_blank_lines():
    readings, unread = read_stat_blocks(FROM_A_PDF)
    mother, catcher, leech = (reading.profile for reading in readings)
    assert [(each.name, each.wild_card) for each in (mother, catcher, leech)] == [
        ("Mother O’Reed", True),
        ("Eel Catcher", False),
        ("Giant leech", False),
    ]
    assert dice(mother) == {
        "Agility": "d8", "Smarts": "d10", "Spirit": "d12+1", "Strength": "d6", "Vigor": "d8",
        "Fighting": "d6", "Knowledge (Eels, Tides)": "d10", "Common Knowledge": "d8", "Spellcasting": "d12",
    }  # fmt: skip
    assert (mother.parry, mother.toughness, mother.armour) == (5, 7, 1)
    assert (mother.edges, mother.ranged_weapon) == (["improved_level_headed"], "2d6+1 AP2")
    assert "flintlock" in mother.notes
    assert "Steady Hands" in catcher.notes
    assert (leech.edges, leech.weapon) == (["quick"], "Str+d4 AP1")
    assert [reading.unread for reading in readings] == [[], [], []]
    assert [str(line) for line in unread] == ["Not read: “THE MARSH BESTIARY”"]


@pytest.mark.parametrize(
    "text",
    [
        "Lock Keeper " + BODY.replace("\n", " "),
        "## Lock Keeper\n\n" + "".join(f"- **{line.replace(':', ':**', 1)}\n" for line in BODY.splitlines()),
        "<h2>Lock Keeper</h2><p>" + BODY.replace("\n", "<br>").replace(" d", "&nbsp;d"),
        "Name: Lock Keeper\nSeasoned\n" + BODY.replace(":", ""),
        "Lock Keeper\n" + BODY.replace(": ", "\n").replace(", ", "\n").replace("; ", "\n"),
        "Lock Keeper\n" + BODY.replace("Attributes: ", ""),
        "Lock Keeper\n" + "\n".join(reversed(BODY.splitlines())),
        "LOCK KEEPER\n" + BODY.upper(),
    ],
)
def test_other_layouts_read_the_same(text):
    profile, unread = one(text)
    usual, _ = one("Lock Keeper\n" + BODY)
    assert (profile.model_dump(exclude={"notes"}), unread) == (usual.model_dump(exclude={"notes"}), [])


@pytest.mark.parametrize(
    "top", ["Ogre [WC]", "★ Ogre", "Ogre\nWild Card", "Wild Card: Ogre", "Ogre – Wild Card"]
)
def test_marks_of_a_wild_card(top):
    profile, _ = one(f"{top}\n{BODY}")
    assert (profile.name, profile.wild_card) == ("Ogre", True)


def test_what_is_missing_or_makes_no_sense_is_said_and_kept():
    profile, unread = one(
        "Attributes: Agility d7, Spirit d6, Vigor d12+2\nSkills: Fighting d10, Luck\nParry: lots"
    )
    assert (profile.parry, profile.toughness) == (7, 9)
    assert unread == [
        "No name was found. Put it on a line of its own, above the rest.",
        "Not read: “Agility d7”",
        "No die was found for Agility, Smarts and Strength.",
        "Not read: “Luck”",
        "Not read: “lots”",
        "No Parry was found, so it is taken as 7.",
        "No Toughness was found, so it is taken as 9.",
    ]
    assert profile.notes == "Agility d7\nLuck\nlots"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Dear diary", "No stat block"),
        ("x" * 100_001, "100,000 characters"),
        (f"Rat\n{BODY}" * 101, "100 stat"),
    ],
    ids=["none", "long", "many"],
)
def test_limits(text, cause):
    with pytest.raises(Refused, match=cause):
        read_stat_blocks(text)


def test_whatever_is_read_from_mangled_text_can_be_kept():
    rng, read = Random(1), 0
    for _ in range(300):
        pieces = FROM_A_PDF.split(" ")
        for _ in range(rng.randrange(30)):
            pieces[rng.randrange(len(pieces))] = rng.choice([*pieces, "", "\n", "(", "0", "d12+99", "W" * 90])
        for reading in read_stat_blocks(" ".join(pieces)).readings:
            check_profile(reading.profile)
            read += 1
    assert read > 600


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_check_prints_name_dice_parry_and_toughness(tmp_path, capsys, encoding):
    path = tmp_path / "foes.txt"
    path.write_text(f"Éclusier (Wild Card)\n{BODY}Edges: Quick", encoding=encoding)
    assert main(["check", str(path)]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "foes.txt holds 1 stat block.",
        "",
        "Éclusier (Wild Card)",
        "  Agility d6, Smarts d4, Spirit d8, Strength d10, Vigor d8, Fighting d8, Notice d6",
        "  Parry 6, Toughness 8 (2)",
        "  Action cards: Quick",
        "  Kept as notes: Pace: 6 · Edges: Quick",
    ]


def test_check_refuses_other_text_and_names_the_file(tmp_path, capsys):
    path = tmp_path / "shopping.txt"
    path.write_text("Eggs", encoding="utf-8")
    assert main(["check", str(path)]) == 1
    assert "shopping.txt" in capsys.readouterr().err
