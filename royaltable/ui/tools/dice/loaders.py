"""The tray's drawer and its commands, loaded on first use so that a window opens without waiting for them."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLayout, QWidget

from royaltable.messages import Message
from royaltable.ui.kit.dialogs import Dialog

if TYPE_CHECKING:
    from royaltable.dice.odds import Odds
    from royaltable.dice.tree import Expression
    from royaltable.dice.typed import TypedRoll
    from royaltable.ui.tools.dice.drawer import Drawer
    from royaltable.ui.tools.dice.tray_throw import TrayThrow


def drawer(on_roll: Callable[[str], object], hint: str, typing: QLayout | None) -> "Drawer":
    from royaltable.ui.tools.dice.drawer import Drawer

    return Drawer(on_roll, _odds, hint, typing)


def read(text: str) -> "tuple[TypedRoll, Message]":
    """A roll, and what it does in words."""
    from royaltable.dice.typed import read
    from royaltable.dice.words import describe

    typed = read(text)
    return typed, describe(typed.expression)


def throw(text: str, rng: Random, *, secret: bool, name: str) -> "TrayThrow":
    from royaltable.ui.tools.dice.tray_throw import throw

    return throw(text, rng, secret=secret, name=name)


def _odds(expression: "Expression", cancelled: Callable[[], bool]) -> "Odds":
    """Called on the worker's thread, so that no click waits for the import."""
    from royaltable.dice.odds import odds

    return odds(expression, cancelled)


def show_faces(parent: QWidget, made: "TrayThrow") -> Dialog:
    from royaltable.ui.tools.dice.faces_dialog import show_faces

    return show_faces(parent, made)
