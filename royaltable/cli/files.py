"""The commands that read a file and print what it holds. Neither prints a secret."""

from pathlib import Path

from royaltable.cli.characters import check_characters
from royaltable.cli.setting import check_setting
from royaltable.cli.stat_blocks import check_stat_blocks
from royaltable.core import recap as recaps
from royaltable.core.text import tidy
from royaltable.games.registry import GAMES
from royaltable.messages import listed, plural
from royaltable.storage.contents import content_of
from royaltable.storage.sessions.session_file import SessionFile


def check(path: Path) -> None:
    checks = {"json": check_characters, "setting": check_setting, "text": check_stat_blocks}
    checks.get(content_of(path), _check_session)(path)


def _check_session(path: Path) -> None:
    session = SessionFile.open(path).session
    game = session.game
    print(f"{path.name} is a sound session of {GAMES[game.id].title}.")
    print(f"Players: {listed([tidy(player.name) for player in session.state.players] or ['none yet'])}")
    print(f"Progress: {tidy(str(game.progress(session.view)))}")
    print(f"Rules: {game.house_rules(session.view)}")
    print("Log:", plural("{count} public line", "{count} public lines", len(session.log.public())))


def recap(path: Path) -> None:
    print(recaps.recap(SessionFile.open(path).session, path.stem), end="")
