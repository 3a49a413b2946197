"""A session as the bytes of a file, and back."""

import json
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import Any

from pydantic import ValidationError
from pydantic_core import PydanticSerializationError, to_json

from royaltable.core.clock import Clock
from royaltable.core.log import Line, Log
from royaltable.core.model import Count, Model, Moment, StoredMessage
from royaltable.core.session import AnySession, Session, UndoStep
from royaltable.core.timer import SavedTimer, Timer
from royaltable.errors import FileError
from royaltable.games.registry import GAMES
from royaltable.messages import Message, joined, msg
from royaltable.storage.sessions.document import damaged, parse
from royaltable.storage.sessions.migrations import current_format, migrate

SAVED_STEPS = 20


class SavedSummary(Model):
    players: list[str]
    progress: str
    played: Moment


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


def dump(session: AnySession) -> bytes:
    """Joined from JSON that the session keeps ready, since this runs after every click."""
    summary = SavedSummary(
        players=[player.name for player in session.state.players],
        progress=str(session.game.progress(session.view)),
        played=int(session.clock.wall()),
    )
    fields = {
        "format": str(current_format()),
        "game": json.dumps(session.game.id),
        "summary": summary.model_dump_json(),
        "state": session.snapshot,
        "timer": session.timer.saved().model_dump_json(),
        "last_ids": json.dumps(session.last_ids),
        "names": json.dumps(session.log.names, ensure_ascii=False),
        "log": _array(session.log.json_lines()),
        "undo": _array(map(_step, session.undo_steps[-SAVED_STEPS:])),
        "redo": _array(map(_step, session.redo_steps[-SAVED_STEPS:])),
    }
    return b"{%b}\n" % b",\n".join(f'"{key}": {value}'.encode() for key, value in fields.items())


def load(data: bytes, path: Path, rng: Random | None = None, clock: Clock | None = None) -> AnySession:
    document = migrate(parse(data, path), path)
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
        session = Session(game, game.state_type.model_validate_json(to_json(saved.state)), rng, clock)
        session.log = Log(saved.log, json.loads(to_json(saved.names)) | game.names(session.state))
        session.undo_steps, session.redo_steps = _steps(saved.undo), _steps(saved.redo)
    except ValidationError as error:
        raise damaged(path, _first_fault(error)) from None
    except PydanticSerializationError:
        raise damaged(path, msg("it holds broken text or is nested too deeply")) from None
    session.timer = Timer(session.clock, saved.timer)
    session.last_ids = saved.last_ids
    return session


def _array(items: Iterable[str]) -> str:
    return "[\n" + ",\n".join(items) + "\n]"


def _step(step: UndoStep) -> str:
    head = json.dumps({"label": step.label.stored(), "by": step.by, "lines": step.lines})
    return f'{head[:-1]}, "state": {step.snapshot}}}'


def _steps(saved: list[SavedStep]) -> list[UndoStep]:
    return [UndoStep(step.label, to_json(step.state).decode(), tuple(step.lines), step.by) for step in saved]


def _first_fault(error: ValidationError) -> Message:
    # Says where and what, but never quotes the value: it may be a secret.
    fault = error.errors()[0]
    place = ".".join(str(part)[:30] for part in fault["loc"]).encode(errors="replace").decode()
    message = fault["msg"].removeprefix("Value error, ")
    message = message[:1].lower() + message[1:]
    return msg("at {place}, {fault}", place=place, fault=message) if place else joined([message])
