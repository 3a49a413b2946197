import pytest

from royaltable.games.bennies import fairness
from royaltable.games.bennies.commands.cast import AddPlayers, SetAway
from royaltable.games.bennies.commands.chips import Award, AwardEveryone, NewNight, SetBennies
from tests.games.bennies.table import seated


def award(session, seats, reason="other"):
    for seat in seats:
        session.do(Award(player=f"p{seat}", reason=reason))


def hints(session):
    return {hint.kind: hint.players for hint in fairness.hints(session.state, session.clock.now)}


@pytest.mark.parametrize(
    ("seats", "expected"),
    [
        ("", {}),
        ("12", {}),
        ("123123123", {}),
        ("123321123", {}),
        ("121", {"overlooked": ("p3",)}),
        ("1213", {}),
        ("111", {"overlooked": ("p2", "p3"), "favourite": ("p1",)}),
        ("11123", {"favourite": ("p1",)}),
    ],
)
def test_hints_tonight(seats, expected):
    session = seated()
    award(session, seats)
    assert hints(session) == expected


def test_a_long_wait_counts_only_if_others_were_rewarded():
    session = seated()
    session.clock.advance(fairness.LONG_WAIT)
    assert hints(session) == {}
    award(session, "12")
    assert hints(session) == {"overlooked": ("p3",)}
    assert fairness.most_due(session.state, session.clock.now).name == "Cy"
    session.do(SetAway(player="p3", away=True))
    assert hints(session) == {}


def test_a_run_of_jokes_is_named_until_it_is_old_news():
    session = seated()
    award(session, "123", "joke")
    assert hints(session) == {"jokes": ()}
    session.clock.advance(fairness.JOKE_WINDOW + 1)
    assert hints(session) == {}


def test_the_campaign_remembers_and_weighs_by_nights_attended():
    session = seated()
    for _ in range(3):
        award(session, "11112", "idea")
        session.do(AwardEveryone())
        session.do(NewNight())
    session.do(AddPlayers(names=["Newcomer"]))
    ann = session.state.players[0]
    assert (fairness.awards(ann, "tonight"), fairness.awards(ann, "campaign")) == (
        {},
        {"idea": 12, "everyone": 3},
    )
    assert hints(session) == {"overlooked": ("p3",), "favourite": ("p1",)}


def test_a_correction_is_no_award():
    session = seated()
    session.do(SetBennies(character="p1", bennies=9))
    assert not fairness.awards(session.state.players[0], "campaign")


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (-90, "just now"),
        (59, "just now"),
        (720, "12 min ago"),
        (3900, "1 h 05 min ago"),
        (90_000, "1 day ago"),
    ],
)
def test_the_time_since_the_last_award(seconds, words):
    session = seated()
    award(session, "1")
    ann, bo, _ = session.state.players
    assert (str(fairness.since_last(ann, session.clock.now + seconds)), str(fairness.since_last(bo, 0))) == (
        words,
        "none yet",
    )


def test_a_new_night_has_no_last_award_and_nobody_due():
    session = seated()
    award(session, "12")
    session.do(NewNight())
    ann, now = session.state.players[0], session.clock.now
    assert [str(fairness.since_last(ann, now, span)) for span in ("tonight", "campaign")] == [
        "none tonight",
        "just now",
    ]
    assert fairness.most_due(session.state, now) is None
