"""A copy of a game of Murder must not be a way to look at the slips."""

from royaltable.storage.sessions import catalog, copies, recovery, session_format
from royaltable.storage.sessions.session_file import SessionFile
from tests.games.murder.party import NAMES, Party
from tests.support.bots import example


def saved(session):
    file = SessionFile.named("Night", session)
    file.save()
    return file.path


def second_game():
    return Party(NAMES[:3]).draw().round(shot="Ann").draw()


def test_a_copy_keeps_the_evening_and_has_no_way_back_to_the_deal():
    party = second_game()
    path = saved(party.session)
    copy = SessionFile.open(catalog.duplicate(path, copies.stripped(path))).session
    assert (copy.state.deal, copy.undo_steps, copy.redo_steps) == (None, [], [])
    assert copy.view.standings == party.view.standings
    assert SessionFile.open(path).session.state == party.session.state


def test_a_deal_that_was_undone_cannot_be_redone_in_a_copy():
    party = second_game()
    while party.view.phase != "over":
        party.session.undo()
    path = saved(party.session)
    copy = session_format.load(copies.stripped(path), path)
    assert (copy.state, copy.redo_steps) == (party.session.state, [])


def test_a_backup_keeps_its_deal_only_when_the_original_is_lost(tmp_path):
    path, backup = saved(second_game().session), tmp_path / "backup.royaltable"
    backup.write_bytes(path.read_bytes())
    assert SessionFile.open(recovery.restore(path, backup)).session.state.deal is None
    path.write_bytes(b"{")
    assert recovery.restore(path, backup).read_bytes() == backup.read_bytes()


def test_a_session_with_nothing_to_spoil_is_copied_whole():
    finished, on_paper = Party().draw().round(shot="Ann"), Party(medium="paper").draw()
    for session in finished.session, on_paper.session, example("fate"):
        assert copies.stripped(saved(session)) is None
