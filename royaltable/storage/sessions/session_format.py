"""A session as the bytes of a file, and back."""

import json
import re
import zlib
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from random import Random
from typing import Any

from pydantic import ValidationError
from pydantic_core import PydanticSerializationError, to_json

from royaltable.core.clock import Clock
from royaltable.core.log import Line, Lines, Log
from royaltable.core.model import Count, Model, Moment, StoredMessage
from royaltable.core.packed import parts_in
from royaltable.core.session import AnySession, Session, UndoStep
from royaltable.core.timer import SavedTimer, Timer
from royaltable.errors import FileError
from royaltable.games.registry import GAMES
from royaltable.messages import Message, joined, msg
from royaltable.storage.disk import MEGABYTE
from royaltable.storage.sessions.document import MEGABYTES, Document, damaged, parse
from royaltable.storage.sessions.migrations import current_format, migrate
from royaltable.storage.sessions.parts import PartReader, write_parts

SAVED_STEPS = 20

_CHECKSUM = re.compile(rb'\n"checksum": (\d{1,10}),\n')
_LOG, _END = b'"log": [\n', b"\n]}\n"


class SavedSummary(Model):
    players: list[str]
    progress: str
    played: Moment
    given_name: str = ""


class SavedStep(Model):
    label: StoredMessage
    by: str
    lines: list[int]
    state: Any


class SavedSession(Model):
    format: int
    game: str
    summary: SavedSummary
    state: Any
    timer: SavedTimer
    last_ids: dict[str, Count]
    names: dict[str, str]
    log: list[Line]
    undo: list[SavedStep]
    redo: list[SavedStep]
    parts: dict[str, Any] = {}
    checksum: int = 0
    templates: list[str] = []


def dump(session: AnySession, given_name: str = "") -> bytes:
    """Never more than can be opened: undo steps give way first."""
    for steps in (SAVED_STEPS, 0):
        data = _joined(session, given_name, steps)
        if len(data) <= MEGABYTES * MEGABYTE:
            return data
    raise FileError(
        msg("The session has outgrown the limit of {size} MB. Undo, or remove something.", size=MEGABYTES)
    )


def _joined(session: AnySession, given_name: str, steps: int) -> bytes:
    """Joined from JSON that the session keeps ready, since this runs after every click."""
    summary = SavedSummary(
        players=[player.name for player in session.state.players],
        progress=str(session.game.progress(session.view)),
        played=int(session.clock.wall()),
        given_name=given_name,
    )
    undo, redo = (kept[-steps:] if steps else [] for kept in (session.undo_steps, session.redo_steps))
    lines = session.log.lines
    log = b'"templates": %b,\n%b%b%b' % (to_json(lines.templates), _LOG, b",\n".join(lines.rows), _END)
    fields = {
        "format": str(current_format()),
        "game": json.dumps(session.game.id),
        "summary": summary.model_dump_json(exclude_defaults=True),
        "state": session.snapshot,
        "timer": session.timer.saved().model_dump_json(),
        "last_ids": json.dumps(session.last_ids),
        "names": json.dumps(session.log.names, ensure_ascii=False),
        "undo": _array(map(_step, undo)),
        "redo": _array(map(_step, redo)),
        "parts": write_parts(chain(session.parts, *(step.parts for step in (*undo, *redo)))),
        "checksum": str(zlib.crc32(log)),
    }
    return b"{%b,\n%b" % (b",\n".join(f'"{key}": {value}'.encode() for key, value in fields.items()), log)


def load(data: bytes, path: Path, rng: Random | None = None, clock: Clock | None = None) -> AnySession:
    document, rows = _read(data, path)
    if document["game"] not in GAMES:
        raise FileError(
            msg(
                "“{file}” is for a game that this Royal Table does not have ({game}). "
                "A newer version may open the file, which has not been changed.",
                file=path.name,
                game=ascii(document["game"][:40]),
            )
        )
    game = GAMES[document["game"]].load()
    try:
        saved = SavedSession.model_validate(document)
        parts = PartReader(saved.parts)
        session = Session(game, game.state_type.model_validate_json(parts.snapshot(saved.state)), rng, clock)
        session.log = Log(saved.log, json.loads(to_json(saved.names)) | game.names(session.state))
        if rows:
            session.log.lines = Lines(rows, json.loads(to_json(saved.templates)))
        session.undo_steps = [_undo_step(step, parts) for step in saved.undo]
        session.redo_steps = [_undo_step(step, parts) for step in saved.redo]
    except ValidationError as error:
        raise damaged(path, first_fault(error)) from None
    except PydanticSerializationError:
        raise damaged(path, msg("it holds broken text or is nested too deeply")) from None
    session.timer = Timer(session.clock, saved.timer)
    countdown = session.game.countdown(session.view)
    session.timer.put_away = bool(countdown and not countdown.running)
    session.last_ids = saved.last_ids
    return session


def _read(data: bytes, path: Path) -> tuple[Document, list[bytes]]:
    """The document, and apart from it the log's lines, unread, if they are just as they were written."""
    found = _CHECKSUM.search(data)
    if found and int(found[1]) == zlib.crc32(memoryview(data)[found.end() :]):
        start = data.find(_LOG, found.end()) + len(_LOG)
        document = parse(data[:start] + _END, path)
        if document["format"] == current_format():
            rows = data[start : -len(_END)]
            return document, rows.split(b",\n") if rows else []
    return migrate(parse(data, path), path), []


def _array(items: Iterable[str]) -> str:
    return "[\n" + ",\n".join(items) + "\n]"


def _step(step: UndoStep) -> str:
    head = json.dumps({"label": step.label.stored(), "by": step.by, "lines": step.lines})
    return f'{head[:-1]}, "state": {step.snapshot}}}'


def _undo_step(saved: SavedStep, parts: PartReader) -> UndoStep:
    snapshot = parts.snapshot(saved.state)
    return UndoStep(saved.label, snapshot, tuple(saved.lines), saved.by, parts_in(snapshot))


def first_fault(error: ValidationError) -> Message:
    # Says where and what, but never quotes the value: it may be a secret.
    fault = error.errors()[0]
    place = ".".join(str(part)[:30] for part in fault["loc"]).encode(errors="replace").decode()
    message = fault["msg"].removeprefix("Value error, ")
    message = message[:1].lower() + message[1:]
    return msg("at {place}, {fault}", place=place, fault=message) if place else joined([message])
