"""TOML as people type it: forgiving what has one meaning, and explaining the rest."""

import re
import tomllib
from collections.abc import Sequence
from typing import Any

from royaltable.messages import Message, msg

Table = dict[str, Any]

# Unclosed strings match too, so that no text is scanned twice.
_STRING_OR_COMMENT = re.compile(
    r'''("""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|\'{3}.*?(?:\'{3,5}|\Z)|"(?:\\[^\n]|[^"\\\n])*"?|'[^'\n]*'?|#[^\n]*)''',
    re.DOTALL,
)
# Odd spaces, and the fence that comes along with text copied from a forum or a chat.
_LITTER = re.compile(r"[^\S\n]|[\u200b\ufeff\x1a]|```\w*")
_POSITION = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")
_CURLY = "[“”„‟‘’‚«»]"
_SHOWN = 60
# The parser's time and memory grow with the square of a key's length.
KEY_PARTS = 10
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{KEY_PARTS}}}")


class Mistake(Exception):
    """What is wrong and how to mend it."""

    def __init__(self, message: Message, line: int | None = None) -> None:
        super().__init__(message)
        self.message, self.line = message, line


def plain(text: str) -> str:
    """The same lines, with lower case and ordinary spaces everywhere but in strings."""
    pieces = _STRING_OR_COMMENT.split(re.sub(r"\r+\n?", "\n", text))
    pieces[::2] = (_LITTER.sub(" ", piece).lower() for piece in pieces[::2])
    return "".join(pieces)


def parse(text: str) -> Table:
    bare = _STRING_OR_COMMENT.sub(lambda found: "x" + "\n" * found[0].count("\n"), text)
    if long_key := _LONG_KEY.search(bare):
        raise Mistake(
            msg("A key has more than {most} parts with dots between them. Shorten it.", most=KEY_PARTS),
            bare.count("\n", 0, long_key.start()) + 1,
        )
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _explain(text, str(error)) from None
    except (RecursionError, ValueError):
        raise Mistake(
            msg("It holds a number far too long, or brackets nested far too deep. Remove them.")
        ) from None


def line_of(text: str, route: Sequence[str | int]) -> int | None:
    """Where the key at the end of `route` stands.

    The parser keeps no positions, so each key of that name is numbered and the text is parsed again.
    """
    *parents, key = route
    pattern = re.compile(rf"""(?<![\w-]){re.escape(str(key))}(?=["']? *[=\].])""")
    lines = (pattern.sub(rf"\g<0>-{number}", line) for number, line in enumerate(text.split("\n"), 1))
    try:
        table: Any = parse("\n".join(lines))
        for step in parents:
            table = table[step]
    except (Mistake, LookupError):
        return None
    numbers = (name.removeprefix(f"{key}-") for name in table if name.startswith(f"{key}-"))
    return next((int(number) for number in numbers if number.isdecimal()), None)


def shortened(text: str) -> str:
    text = " ".join("".join(c if c.isprintable() else " " for c in text[: 4 * _SHOWN]).split())
    return text if len(text) <= _SHOWN else text[: _SHOWN - 1] + "…"


def _explain(text: str, error: str) -> Mistake:
    lines = text.rstrip("\n").split("\n")
    found = _POSITION.search(error)
    number = min(int(found[1]), len(lines)) if found and found[1] else len(lines)
    line = lines[number - 1]
    column = int(found[2]) - 1 if found and found[2] else len(line)
    return Mistake(_remedy(_POSITION.sub("", error), line, column), number)


def _remedy(error: str, line: str, column: int) -> Message:
    rest = line[column:].strip()
    bare = _STRING_OR_COMMENT.sub("", line).strip()
    no_value, clash = error == "Invalid value", error.startswith(("Cannot", "Duplicate"))
    unclosed = error.startswith(("Illegal character '\\n'", "Unterminated string", 'Expected "\'"'))
    curly = re.search(_CURLY, bare) or (unclosed and re.search(rf"{_CURLY}[ ,\]}}]*$", line))
    next_entry = re.match(r"\[\[|\w+ *=", bare) and not line[:column].strip(" [")
    broken_braces = error.startswith("Invalid initial") or (error == "Unclosed inline table" and not rest)
    remedies = (
        (curly, msg('Curly quotes cannot open or close a value. Retype them as straight ones: "like this".')),
        (unclosed, msg('A quotation mark is missing. Close the text with " on the line where it starts.')),
        (
            error.startswith(("Illegal character", "Found invalid")),
            msg("There is an invisible character here. Retype the line."),
        ),
        ("\\" in error or "hex value" in error, msg("Write a backslash twice: \\\\.")),
        (
            clash and bare.startswith("["),
            msg(
                "This heading clashes with an earlier line. Start each Suitor with [[suitors]] "
                "and each Scene with [[scenes]], in double brackets."
            ),
        ),
        (
            clash,
            msg("This key is given twice. Remove one, or put [[suitors]] or [[scenes]] above a new entry."),
        ),
        ("declaration" in error, msg("A heading is one word in double brackets: [[suitors]] or [[scenes]].")),
        (
            error == "Unclosed array" or (no_value and next_entry),
            msg("A list is not finished. Put a comma after each item, and ] after the last."),
        ),
        (
            error.startswith("Expected '='"),
            msg('Write each line as key = "value", with _ for a space in a key. Start a note with #.'),
        ),
        ("{" in bare and broken_braces, msg("Keep { and its } on one line, with no comma before the }.")),
        (
            no_value,
            msg('A value is missing or has no quotes. Write text "like this", and numbers in digits.'),
        ),
        (
            error.startswith(("Expected newline", "Unclosed inline")),
            msg(
                "“{text}” is not expected here. Look for a missing comma, "
                'and write \\" for a quotation mark inside text.',
                text=shortened(rest),
            ),
        ),
    )
    otherwise = msg('This is not a key = "value" line or a [[heading]]. Remove it, or put # before it.')
    return next((remedy for applies, remedy in remedies if applies), otherwise)
