import gettext
import json

import pytest
from babel.messages import Catalog, mofile

from royaltable import messages
from royaltable.core.state import Player
from royaltable.messages import Message, from_stored, joined, listed, msg, plural

ANN = Player(id="p1", name="Ann")


def spends(count):
    return plural("{who} spends a Benny", "{who} spends {count} Bennies", count, who=ANN)


@pytest.fixture
def polish(tmp_path, monkeypatch):
    catalogue = Catalog(locale="pl", fuzzy=False)
    catalogue.add(
        (spends(1).text, spends(1).many), ("{who}: żeton", "{count} żetony: {who}", "{count} żetonów: {who}")
    )
    folder = tmp_path / "pl" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    with (folder / "royaltable.mo").open("wb") as file:
        mofile.write_mo(file, catalogue)
    monkeypatch.setenv("LANGUAGE", "pl")
    messages.speak(messages.language_in(tmp_path))
    yield
    messages.speak(gettext.NullTranslations())


def test_a_stored_line_is_read_in_the_readers_language_with_its_plurals(polish):
    stored = [json.dumps(spends(count).stored()) for count in (1, 3, 5)]
    read = [from_stored(json.loads(line)).render({"p1": "Anna"}) for line in stored]
    assert read == ["Anna: żeton", "3 żetony: Anna", "5 żetonów: Anna"]


def test_a_sentence_that_no_catalogue_has_is_still_read(polish):
    assert str(from_stored({"text": "{n} of an old sort", "args": {"n": -2}})) == "−2 of an old sort"
    assert str(joined([])) == ""


def test_a_mention_is_stored_by_id_alone():
    assert str(spends(2)) == "Ann spends 2 Bennies"
    assert spends(2).stored()["args"] == {"count": 2, "who": {"id": "p1"}}
    assert str(from_stored(spends(2).stored())) == "Someone spends 2 Bennies"


def test_neither_users_text_nor_a_template_from_a_file_is_ever_run():
    assert str(msg("{a} and {b}", a="{b}", b="%s")) == "{b} and %s"
    assert str(Message("{a.__class__} {a!r} {a:>999} {z}", {"a": "x"})) == "{a.__class__} {a!r} {a:>999} {z}"


def test_lists():
    assert [str(listed("ABC"[:n])) for n in range(4)] == ["", "A", "A and B", "A, B and C"]
    assert str(listed([ANN, "Bo"], either=True)) == "Ann or Bo"


def nested(depth, text):
    return {"text": text, "args": {"a": nested(depth - 1, text) if depth else "word"}}


@pytest.mark.parametrize(
    "data",
    [
        "text",
        {},
        {"text": 1},
        {"text": "", "more": 1},
        {"text": "", "args": {"a": [1]}},
        {"text": "", "args": {"a": True}},
        nested(40, "{a}"),
        nested(9, "{a}" * 9),
    ],
)
def test_what_is_no_message_or_would_fill_the_memory_is_refused(data):
    with pytest.raises(ValueError, match="message"):
        from_stored(data)
