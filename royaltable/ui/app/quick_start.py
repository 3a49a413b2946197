"""Spares the app slow work that its libraries do on start-up, and that it has no use for."""

import builtins
import os
import sys
from importlib import import_module
from types import ModuleType
from typing import Any


def prepare() -> None:
    import PySide6.QtCore  # noqa: F401

    # PySide hooks `import` to read each later module's source, looking for its snake_case option.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    # Pydantic would search every installed package for plug-ins, and imports the means even if it does not.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    sys.modules.setdefault("importlib.metadata", _DeferredMetadata("importlib.metadata"))


class _DeferredMetadata(ModuleType):
    """Stands in for `importlib.metadata` until something in it is really used."""

    def entry_points(self, **selection: str) -> object:
        return self.__getattr__("entry_points")(**selection)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), name)
