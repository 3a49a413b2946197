"""What must hold for every game's phone screens, at each step of seeded random play."""

import gettext
from random import Random

import pytest

from royaltable import messages
from royaltable.games.registry import GAMES
from royaltable.paths import RESOURCES
from royaltable.storage.settings.library import load_library
from tests.support import pseudo
from tests.support.bots import attempt, bot, each_phase, new_session, next_move, twin
from tests.support.phones import Handset, blocks_in, name_of, room_for, seated

pytestmark = pytest.mark.parametrize("game", GAMES)


def reader(room, player):
    if player:
        return seated(room, player)
    watcher = Handset(room, "watcher")
    watcher.tap("Just watch")
    return watcher


def game_offers(phone):
    """Those of the game's own tabs."""
    return [block for block in blocks_in(phone.screen["tabs"][:-1]) if "offer" in block]


def values_for(phone, offer, rng):
    inputs = {
        block.get("key"): block for block in blocks_in(phone.screen) if block["kind"] in ("box", "choices")
    }
    return {
        key: str(rng.randrange(len(inputs[key]["options"])))
        if "options" in inputs[key]
        else rng.choice(["", "2", "Zz 9"])
        for key in offer["needs"]
    }


def sent_to(player, session, command):
    """Every byte that one phone is sent around a move: its screen, and then any new one."""
    room = room_for(session)
    phone = reader(room, player)
    replies = [room.visit(phone.name).body]
    if command:
        attempt(session, command)
        replies += [published.body for published in room.publish().values()]
    return replies


@pytest.mark.parametrize("seed", range(3))
def test_secrets_that_a_seat_may_not_know_change_neither_its_bytes_nor_its_replies(game, seed):
    session, rng, swaps = new_session(game, seed), Random(seed), 0
    for _ in range(250):
        command = next_move(session, rng)
        player = rng.choice([None, *(each.id for each in session.state.players)])
        one, other = twin(session, rng, swap=False), twin(session, rng, seat=player)
        swaps += one.state != other.state
        move = None if bot(game).reveals(session.state, command) else command
        assert sent_to(player, one, move) == sent_to(player, other, move), command
        attempt(session, command)
    assert swaps


def test_an_offer_from_the_wrong_seat_or_gone_stale_is_refused_and_changes_nothing(game):
    for phase, session in each_phase(game):
        room, rng = room_for(session), Random(phase)
        phones = [reader(room, player) for player in (None, *(each.id for each in session.state.players[:4]))]
        offered = [(phone, block["offer"]) for phone in phones for block in phone.offers]
        tries = [(other, offer) for phone, offer in offered for other in phones if other is not phone]
        for _ in range(40):
            attempt(session, next_move(session, rng))
        for phone in phones:
            standing = {block["offer"]["id"] for block in phone.offers}
            tries += [
                (phone, offer) for own, offer in offered if own is phone and offer["id"] not in standing
            ]
        before = (session.snapshot, len(session.log.lines), dict(room.seating.seats))
        for phone, offer in tries:
            assert "no longer on offer" in phone.send(offer, dict.fromkeys(offer["needs"], "0"))["refused"]
        assert (session.snapshot, len(session.log.lines), room.seating.seats) == before


@pytest.mark.parametrize("seed", range(2))
def test_what_is_offered_can_be_taken_and_a_watcher_makes_no_move(game, seed):
    for phase, session in each_phase(game, seed):
        room, rng = room_for(session), Random(phase)
        watcher = reader(room, None)
        for _ in range(25):
            before = session.snapshot
            for block in game_offers(watcher):
                watcher.send(block["offer"], values_for(watcher, block["offer"], rng))
            assert session.snapshot == before
            players = session.state.players
            if players and (offers := game_offers(phone := seated(room, rng.choice(players).id))):
                block = rng.choice(offers)
                reply = phone.send(block["offer"], values_for(phone, block["offer"], rng))
                assert "shown" in reply or block["offer"]["needs"], (phase, name_of(block), reply)
                assert "not yours" not in reply.get("refused", "")
            attempt(session, next_move(session, rng))


def test_every_screen_is_translated_has_its_icons_and_keys_its_inputs_apart(game):
    texts, written = set(), set(pseudo.written_in(list(load_library().settings.values())))
    messages.speak(pseudo.language())
    try:
        for _, session in each_phase(game):
            session.log.lines.clear()
            written |= {*pseudo.written_in(session.state), *session.log.names.values()}
            room = room_for(session)
            for phone in (Handset(room), *(seated(room, player.id) for player in session.state.players)):
                screen = phone.screen
                blocks = list(blocks_in(screen))
                for block in (screen, *blocks):
                    parts = (
                        "kicker",
                        "status",
                        "title",
                        "text",
                        "label",
                        "hint",
                        "badge",
                        "obstacle",
                        "confirm",
                    )
                    texts |= {*(block.get(part, "") for part in parts), *block.get("options", ())}
                    assert (RESOURCES / "icons" / f"{block.get('icon', 'app')}.svg").exists()
                keys = [
                    block["key"] for block in blocks if block["kind"] in ("box", "choices", "hold", "output")
                ]
                assert len(keys) == len(set(keys))
    finally:
        messages.speak(gettext.NullTranslations())
    assert pseudo.english_in(texts, written) == []
