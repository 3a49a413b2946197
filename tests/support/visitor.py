"""A phone with no browser, over real sockets on loopback. Qt runs while it waits."""

import json
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlsplit

import zxingcpp
from PySide6.QtGui import QImage

from tests.support.app import settle
from tests.support.phones import blocks_in, name_of

PATIENCE = 15


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        settle()
        time.sleep(0.002)
    settle()


def meanwhile(call, *args, **options):
    """Start a call on another thread. What this gives waits for its result."""
    pool = ThreadPoolExecutor(1)
    future = pool.submit(call, *args, **options)
    pool.shutdown(wait=False)

    def result():
        until(future.done)
        return future.result()

    return result


def read_qr(image):
    """The text of the QR code in a picture and its width in pixels, or None."""
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    for code in zxingcpp.read_barcodes(grey):
        return code.text, code.position.top_right.x - code.position.top_left.x
    return None


class Visitor:
    def __init__(self, link):
        parts = urlsplit(link)
        assert parts.hostname.startswith("127."), "tests stay on loopback"
        self.address, self.code, self.token = (
            (parts.hostname, parts.port),
            parts.path[1:],
            secrets.token_hex(16),
        )

    def send(self, path, body=None, headers=None):
        """It blocks, so it is for another thread."""
        connection = HTTPConnection(*self.address, timeout=PATIENCE)
        try:
            ours = {"X-Code": self.code, "X-Token": self.token}
            connection.request("GET" if body is None else "POST", path, body, ours | (headers or {}))
            response = connection.getresponse()
            return Answer(response.status, dict(response.headers), response.read())
        finally:
            connection.close()

    def ask(self, path, body=None, headers=None):
        return meanwhile(self.send, path, body, headers)()

    def names(self):
        return [name_of(block) for block in blocks_in(self.ask("/view").json)]

    def tap(self, name, /, **values):
        blocks = blocks_in(self.ask("/view").json)
        offer = next(block["offer"] for block in blocks if "offer" in block and name_of(block) == name)
        tap = {"request": secrets.token_hex(8), "offer": offer["id"], "values": values}
        return self.ask("/do", json.dumps(tap)).json

    def join(self, name):
        assert self.tap("Join", name=name) == {"shown": []}
        return self
