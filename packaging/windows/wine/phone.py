"""Joins a game as a phone would, and rolls a die: `phone.py LINK NAME`. The link must be on loopback."""

import json
import secrets
import sys
from collections.abc import Iterator
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

link, name = sys.argv[1:]
site, code = link.strip().rsplit("/", 1)
if not site.startswith("http://127.0.0.1:"):
    sys.exit(f"{site} is not on loopback")
HEADERS = {"X-Code": code, "X-Token": secrets.token_hex(16), "Content-Type": "application/json"}


def fetch(route: str, body: object = None) -> bytes:
    request = Request(site + route, json.dumps(body).encode() if body else None, HEADERS)
    with build_opener(ProxyHandler({})).open(request, timeout=30) as answer:
        return bytes(answer.read())


def blocks(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from blocks(inner)


def tap(text: str, **values: str) -> None:
    screen = json.loads(fetch("/view"))
    offer = next(block["offer"]["id"] for block in blocks(screen) if block.get("text") == text)
    reply = json.loads(fetch("/do", {"request": secrets.token_hex(8), "offer": offer, "values": values}))
    if "refused" in reply:
        sys.exit(reply["refused"])


if b"<html" not in fetch(f"/{code}"):
    sys.exit("the page is missing")
tap("Join", name=name)
tap("d20")
