import json
import socket
from contextlib import ExitStack, suppress
from random import Random
from types import SimpleNamespace

import pytest

from royaltable.core.log import HOST
from royaltable.messages import msg
from royaltable.phones import guards, routes, server
from royaltable.phones.room import MOST_PHONES
from tests.support.fakes import FrozenClock
from tests.support.visitor import PATIENCE, Visitor, meanwhile


@pytest.fixture
def clock(monkeypatch):
    """The limits' own, so that a slow machine meets them too."""
    clock = FrozenClock()
    monkeypatch.setattr(routes, "time", SimpleNamespace(monotonic=clock.monotonic))
    return clock


@pytest.fixture
def window(app):
    return app.play("murder")


@pytest.fixture
def link(app, window, clock):
    return app.phones(window)


def players(window):
    return [player.name for player in window.session.state.players]


def raw(visitor, data):
    """All that comes back before the server hangs up."""
    received = b""
    with socket.create_connection(visitor.address, PATIENCE) as connection, suppress(ConnectionError):
        connection.sendall(data)
        while more := connection.recv(65536):
            received += more
    return received


def head(visitor, *lines):
    ours = ("Host: {}:{}".format(*visitor.address), f"X-Code: {visitor.code}", f"X-Token: {visitor.token}")
    return "\r\n".join(("POST /do HTTP/1.1", *ours, *lines, "", "")).encode()


def test_without_the_code_there_is_only_the_empty_page(link):
    ann, stranger = Visitor(link).join("Annabel"), Visitor(link)
    page = ann.ask(f"/{ann.code}")
    assert page.status == 200
    assert page.body == stranger.ask("/").body == stranger.ask("/WRONG").body
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self'")
    assert page.headers["Cache-Control"] == "no-store"
    for stranger.code in ("", "WRONG"):
        for answer in (stranger.ask("/view"), stranger.ask("/tv"), stranger.ask("/do", "{}")):
            assert (answer.status, list(answer.json)) == (403, ["refused"])
    stranger.code = ann.code.lower()
    assert "Annabel" in stranger.names()
    for path in ("/app/../../pyproject.toml", "/app/%2e%2e%2frules%2fmurder.md", f"/{ann.code}/picture/0"):
        assert stranger.ask(path).status == 404


def test_another_sites_page_is_refused(link):
    visitor = Visitor(link)
    port = visitor.address[1]
    for headers in ({"Host": f"other.test:{port}"}, {"Origin": "http://other.test"}, {"Origin": "null"}):
        assert visitor.ask("/view", headers=headers).status == 400
    ours = {"Host": f"table.test:{port}", "Origin": f"http://table.test:{port}"}
    assert visitor.ask("/view", headers=ours).status == 200


def test_guessing_shuts_an_address_out_for_a_minute_but_not_those_already_in(link, clock):
    ann, guesser, late = Visitor(link).join("Ann"), Visitor(link), Visitor(link)
    statuses = []
    for guesser.code in "AAAABCDEF":
        statuses.append(guesser.ask("/view").status)
    assert statuses == [403] * 8 + [429]
    assert (late.ask("/view").status, ann.ask("/view").status) == (429, 200)
    clock.advance(60)
    assert late.ask("/view").status == 200


def test_a_flood_is_refused_while_others_play(window, link, clock):
    flooder, ann = Visitor(link).join("Flo"), Visitor(link)
    clock.advance(1)
    statuses = meanwhile(lambda: [flooder.send("/view").status for _ in range(200)])
    ann.join("Ann")
    assert statuses() == [200] * guards.REQUESTS_A_SECOND + [429] * 180
    assert players(window) == ["Flo", "Ann"]


def test_phones_that_share_an_address_have_a_limit_each(link):
    visitors = [Visitor(link) for _ in range(16)]
    statuses = meanwhile(lambda: {each.send("/view").status for each in visitors for _ in range(3)})
    assert statuses() == {200}


def test_the_room_fills(link, clock):
    statuses = []
    for _ in range(MOST_PHONES + 1):
        clock.advance(1)
        statuses.append(Visitor(link).ask("/view").status)
    assert statuses == [200] * MOST_PHONES + [409]


def test_oversized_requests_are_refused_before_they_have_arrived(link):
    visitor = Visitor(link)
    chunk = b"4001\r\n" + b"x" * 0x4001 + b"\r\n"
    for data, status in (
        (head(visitor, "Content-Length: 1000000000"), b"413"),
        (head(visitor, "Transfer-Encoding: chunked") + chunk, b"413"),
        (head(visitor, "X-Long: " + "x" * 20_000), b"400"),
    ):
        assert meanwhile(raw, visitor, data)().split()[1] == status


def test_seeded_malformed_requests_change_nothing(window, link, clock, monkeypatch, capfd):
    monkeypatch.setattr(server, "IDLE_SECONDS", 0.1)
    monkeypatch.setattr(routes, "BODY_SECONDS", 0.1)
    rng, visitor = Random(15), Visitor(link)
    odd = [None, 1, "", [], {}, {"name": 1}, "x" * 200, "\ud800"]
    bodies = [b"", b"[" * 9000, b"\xff\xfe", b"null", *(rng.randbytes(rng.randrange(300)) for _ in range(20))]
    bodies += [json.dumps({"request": each, "offer": rng.choice(odd)}).encode() for each in odd]
    for body in bodies:
        clock.advance(1)
        assert visitor.ask("/do", body).status == 400
    good = head(visitor, "Connection: close", "Content-Length: 2") + b"{}"
    for _ in range(60):
        clock.advance(60)
        data = bytearray(good)
        for _ in range(rng.randint(1, 4)):
            data[rng.randrange(len(data))] = rng.randrange(256)
        answer = meanwhile(raw, visitor, data)()
        assert not answer or answer.split()[1].startswith(b"4"), data
    assert players(window) == []
    monkeypatch.setattr(server, "IDLE_SECONDS", PATIENCE)
    monkeypatch.setattr(routes, "BODY_SECONDS", PATIENCE)
    visitor.join("<img src=x onerror=1>")
    assert players(window) == ["<img src=x onerror=1>"]
    assert "Traceback" not in capfd.readouterr().err


def test_half_sent_requests_are_hung_up_on(link, monkeypatch):
    monkeypatch.setattr(server, "IDLE_SECONDS", 0.5)
    monkeypatch.setattr(routes, "BODY_SECONDS", 0.1)
    visitor = Visitor(link)
    assert meanwhile(raw, visitor, b"GET /view HTTP/1.1\r\nHo")() == b""
    assert meanwhile(raw, visitor, head(visitor, "Content-Length: 50") + b"{")().split()[1] == b"400"


def test_silent_connections_give_way_to_a_player(window, link, monkeypatch):
    monkeypatch.setattr(server, "MOST_FROM_ONE_ADDRESS", 10)
    monkeypatch.setattr(server, "IDLE_SECONDS", 600)
    ann = Visitor(link)
    with ExitStack() as stack:
        silent = [stack.enter_context(socket.create_connection(ann.address, PATIENCE)) for _ in range(40)]
        ann.join("Ann")
        assert silent[0].recv(1) == b""
    assert players(window) == ["Ann"]


def test_a_poll_sleeps_through_a_secret_and_wakes_for_news(window, link, monkeypatch):
    ann = Visitor(link).join("Ann")
    had = {"X-Tag": ann.ask("/view").json["tag"]}
    with monkeypatch.context() as patch:
        patch.setattr(routes, "POLL_SECONDS", 0.5)
        waiting = meanwhile(ann.send, "/view", headers=had)
        window.session.note(msg("A secret"), HOST)
        assert waiting().status == 204
    waiting = meanwhile(ann.send, "/view", headers=had)
    window.session.note(msg("For all to see"))
    assert b"For all to see" in waiting().body
