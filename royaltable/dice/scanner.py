"""Splits dice notation into tokens that remember where they were typed."""

import re
from typing import NamedTuple

from royaltable.dice.errors import DiceError
from royaltable.messages import Message, msg

# Each character maps to one character, so that places in the tidied text are places in the typed text.
_TIDY = str.maketrans(
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ" "‐‑‒–—―−﹣－" "×·⋅∗" "÷∕" "\u200b\u2060\ufeff",
    "abcdefghijklmnopqrstuvwxyz" "---------" "****" "//" "   ",
)  # fmt: skip
_TOKEN = re.compile(r"[0-9]+|floor|ceil|min|max|coins?|[kd][hl]|r[or]|cs|!!|[<>=]=|\S")
_SYNONYMS = {"w": "d", "x": "*", "≥": ">=", "≤": "<=", "==": "=", "coins": "coin"}


class Token(NamedTuple):
    word: str
    start: int
    end: int


class Scanner:
    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = [
            Token(_SYNONYMS.get(found[0], found[0]), *found.span())
            for found in _TOKEN.finditer(text.translate(_TIDY))
        ]
        self._tokens.append(Token("", len(text), len(text)))
        self._place = 0

    @property
    def next(self) -> Token:
        """The token not yet taken. Its word is empty at the end of the text."""
        return self._tokens[self._place]

    @property
    def taken_to(self) -> int:
        return self._tokens[self._place - 1].end

    def take(self, *words: str) -> str | None:
        """Take the next token if it is one of these."""
        word = self.next.word
        if word not in words:
            return None
        self._place += 1
        return word

    def number(self) -> int | None:
        """Take the next token if it is a number."""
        word = self.next.word
        if not (word.isascii() and word.isdigit()):
            return None
        self._place += 1
        return int(word)

    def error_since(self, start: int, message: Message) -> DiceError:
        """An error about everything taken from `start` on."""
        return DiceError(message, start, self.taken_to)

    def error_here(self, message: Message) -> DiceError:
        return DiceError(message, self.next.start, self.next.end)

    def expected(self, what: Message) -> DiceError:
        typed = self._text[self.next.start : self.next.end]
        if not typed:
            return self.error_here(msg("The roll ends too soon: expected {what}.", what=what))
        if typed.isprintable():
            return self.error_here(msg('Expected {what}, but found "{typed}".', what=what, typed=typed))
        return self.error_here(msg("Expected {what}, but found a hidden character.", what=what))
