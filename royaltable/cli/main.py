"""The command line. Each command imports what it needs, and only those that open a window import Qt."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from royaltable import __version__, messages, paths
from royaltable.errors import PlainError
from royaltable.games.registry import GAMES
from royaltable.ui.app.phones_flag import Where, read_where

COMMANDS = {
    "roll": "roll dice, such as 4d6kh3",
    "odds": "work out the odds of a roll",
    "check": "validate a session, a setting, characters or stat blocks, and say what it holds",
    "recap": "print a session's public recap as Markdown",
}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    _print_any_name()
    messages.speak(messages.language_in(paths.RESOURCES / "locale"))
    try:
        if arguments and arguments[0] in COMMANDS:
            _run_command(arguments[0], arguments[1:])
            return 0
        return _open_app(_app_parser().parse_args(arguments))
    except PlainError as error:
        print(f"royaltable: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        sys.stdout = None
        return 1


def _print_any_name() -> None:
    # On Windows a pipe has a legacy encoding, which cannot hold most players' names.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _app_parser() -> argparse.ArgumentParser:
    commands = "\n".join(f"  royaltable {name:6} {purpose}" for name, purpose in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="royaltable",
        description="A companion for the game master's table. With no arguments it opens the launcher.",
        epilog=f"commands that open no window (each takes --help):\n{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a saved session to open")
    choice.add_argument("--game", choices=GAMES, metavar="ID", help=f"start a new game: {', '.join(GAMES)}")
    choice.add_argument(
        "--self-test",
        nargs="?",
        const="",
        metavar="DIR",
        help="try every window; save pictures of them in DIR",
    )
    parser.add_argument(
        "--phones",
        nargs="?",
        const=Where(),
        type=_where,
        metavar="ADDRESS[:PORT]",
        help="turn phones on, and print the link to join by",
    )
    parser.add_argument("--version", action="version", version=f"royaltable {__version__}")
    return parser


def _where(text: str) -> Where:
    try:
        return read_where(text)
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not one address of this computer, such as 192.168.1.20 or 192.168.1.20:8642"
        ) from None


def _open_app(options: argparse.Namespace) -> int:
    from royaltable.ui.app import system_check

    system_check.prepare(needs_display=options.self_test is None)
    from royaltable.ui.app import quick_start
    from royaltable.ui.app.garbage import GarbageCollector

    garbage = GarbageCollector()
    quick_start.prepare()
    if options.self_test is not None:
        from royaltable.ui.app import self_test

        return self_test.run(Path(options.self_test) if options.self_test else None)
    from royaltable.ui.app import application

    return application.run(options.file, options.game, options.phones, garbage)


def _run_command(name: str, arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        prog=f"royaltable {name}", description=COMMANDS[name], allow_abbrev=False
    )
    if name in ("check", "recap"):
        from royaltable.cli import files

        parser.add_argument("file", type=Path, metavar="FILE")
        {"check": files.check, "recap": files.recap}[name](parser.parse_args(arguments).file)
        return
    from royaltable.cli import dice
    from royaltable.dice.errors import DiceError

    parser.add_argument(
        "expression", nargs="+", metavar="EXPR", help="put -- before one that starts with a minus"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    options = parser.parse_args(arguments)
    text = " ".join(options.expression)
    try:
        {"roll": dice.print_roll, "odds": dice.print_odds}[name](text, options.json)
    except DiceError as error:
        raise PlainError(messages.joined([dice.explain(text, error)])) from None
