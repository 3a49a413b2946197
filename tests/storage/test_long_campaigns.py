"""Packed parts and long logs: cheap, and still exact."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from royaltable.core.command import Command
from royaltable.core.game import Game
from royaltable.core.log import HOST, TABLE, Line
from royaltable.core.model import Model
from royaltable.core.packed import Packed
from royaltable.core.session import Session
from royaltable.core.state import Player, State, View
from royaltable.errors import DamagedFile, Refused
from royaltable.messages import msg, plural
from royaltable.storage.sessions import migrations, session_format
from royaltable.storage.sessions.document import each_state

PATH = Path("diary.royaltable")


class Page(Model):
    words: str
    margin: Packed[list[str]] = Packed([])


class Diary(State):
    players: list[Player] = []
    pages: list[Packed[Page]] = []
    day: int = 0


class DiaryGame(Game):
    id, state_type = "diary", Diary

    def new(self):
        return Diary()

    def table_view(self, state):
        return View()

    def progress(self, view):
        return msg("Under way")

    house_rules = recap = progress


class Write(Command):
    label = msg("Write")
    words: str
    over: int | None = None

    def apply(self, diary, context):
        if self.over is None:
            diary.pages.append(Packed(Page(words=self.words, margin=Packed(["a doodle"]))))
        else:
            page = diary.pages[self.over].copy()
            page.words = self.words
            diary.pages[self.over] = Packed(page)


class Sleep(Command):
    label = msg("Sleep")

    def apply(self, diary, context):
        diary.day += 1


@pytest.fixture
def session(monkeypatch):
    monkeypatch.setattr(session_format, "GAMES", {"diary": SimpleNamespace(load=DiaryGame)})
    session = Session(DiaryGame())
    for command in (Write(words="first"), Write(words="a secret"), Write(words="second", over=1)):
        session.do(command)
    return session


def words(session):
    return [page.value.words for page in session.state.pages]


def reopened(session, edit=None):
    data = session_format.dump(session)
    if edit:
        edit(document := json.loads(data))
        data = json.dumps(document, sort_keys=True, indent=1).encode()
    return session_format.load(data, PATH)


def key_of(document, words):
    return next(key for key, part in document["parts"].items() if words in str(part))


def test_a_move_neither_dumps_nor_reads_what_is_packed(session):
    before = session.state.pages[0].value
    session.do(Sleep())
    assert session.state.pages[0].value is before
    assert "first" not in session.snapshot


def test_undo_and_redo_are_exact_after_a_restart(session):
    session.undo()
    session = reopened(session)
    assert words(session) == ["first", "a secret"]
    session.undo()
    assert words(session) == ["first"]
    session.redo()
    session.redo()
    assert (words(session), session.state.pages[1].value.margin.value) == (["first", "second"], ["a doodle"])


def test_a_part_is_written_once_and_only_while_it_is_used(session):
    data = session_format.dump(session)
    assert [data.count(text) for text in (b"first", b"a doodle", b"a secret")] == [1, 1, 1]
    for _ in range(session_format.SAVED_STEPS):
        session.do(Sleep())
    assert b"a secret" not in session_format.dump(session)


def test_a_file_never_gains_another_sessions_parts(session):
    other = Session(DiaryGame())
    key = key_of(json.loads(session_format.dump(session)), "a secret")
    other.do(Write(words=f'{{"$part":"{key}"}}'))
    assert b"a secret" not in session_format.dump(other)


def test_a_part_edited_by_hand_opens_as_edited_beside_the_original(session):
    edited = reopened(session, lambda file: file["parts"][key_of(file, "first")].update(words="1st"))
    session.do(Sleep())
    assert (words(edited), words(session)) == (["1st", "second"], ["first", "second"])


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda parts, key: parts.pop(key), "at pages.0, a part of the game is missing"),
        (lambda parts, key: parts[key].update(words=7), "at pages.0.words, input should be"),
        (lambda parts, key: parts[key].update(margin={"$part": key}), "a part of the game is missing"),
    ],
)
def test_a_damaged_part_is_named(session, edit, cause):
    with pytest.raises(DamagedFile, match=cause):
        reopened(session, lambda file: edit(file["parts"], key_of(file, "first")))


def test_a_damaged_part_of_an_undo_step_harms_only_that_step(session):
    session = reopened(session, lambda file: file["parts"].pop(key_of(file, "a secret")))
    with pytest.raises(Refused, match="That step is damaged"):
        session.undo()
    assert words(session) == ["first", "second"]


def test_a_migration_sees_plain_values(session, monkeypatch):
    def shout(state):
        for page in state["pages"]:
            page["words"] += "!"

    data = session_format.dump(session)
    later = [*migrations.MIGRATIONS, lambda document: each_state(document, shout)]
    monkeypatch.setattr(migrations, "MIGRATIONS", later)
    session = session_format.load(data, PATH)
    session.undo()
    assert words(session) == ["first!", "a secret!"]


@pytest.fixture
def talkative(session):
    for count in range(500):
        session.note(msg("Rolled {dice}", dice=plural("{count} die", "{count} dice", count)))
    return session


def test_a_long_log_is_written_briefly_and_read_when_asked_for(talkative, monkeypatch):
    assert session_format.dump(talkative).count(b"Rolled {dice}") == 1
    read, validate = [], Line.model_validate
    monkeypatch.setattr(Line, "model_validate", lambda line: read.append(line) or validate(line))
    session = reopened(talkative)
    assert session.log.text(next(session.log.newest_first(TABLE))) == "Rolled 499 dice"
    session_format.dump(session)
    assert len(read) == 1
    assert list(session.log.lines) == list(talkative.log.lines)


def test_a_log_that_was_changed_outside_is_checked_on_opening(talkative):
    data = session_format.dump(talkative)
    assert session_format.load(data.replace(b"Rolled", b"Threw"), PATH).log.public()[1] == "Threw 1 die"
    for old, new in ((b'"id":7,', b'"id":7;'), (b'"text":0', b'"text":99'), (b'"table"', b'"attic"')):
        with pytest.raises(DamagedFile):
            session_format.load(data.replace(old, new, 1), PATH)


def test_a_line_that_cannot_be_read_spoils_no_other(talkative):
    talkative.log.lines.rows[0] = b"{}"
    log = reopened(talkative).log
    assert (log.text(log.lines[0]), log.lines[0].audience) == ("This line is damaged.", HOST)
    assert len(log.public()) == 499
