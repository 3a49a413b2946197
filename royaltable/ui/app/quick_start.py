"""Spares the app slow work that its libraries do on start-up, and that it has no use for."""

import builtins
import os

import PySide6.QtCore  # noqa: F401


def prepare() -> None:
    # PySide hooks `import` to read each later module's source, looking for its snake_case option.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    # Pydantic would search every installed package for plug-ins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
