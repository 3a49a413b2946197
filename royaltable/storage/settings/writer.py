"""A setting as TOML, laid out like our own files so that it is as easy to carry on by hand."""

from collections.abc import Iterator

import tomli_w

from royaltable.core.model import Model
from royaltable.core.text import tidy_lines
from royaltable.games.royal_heart.setting import Setting
from royaltable.storage.settings.reader import FORMAT

_HEADED = ("suitors", "scenes")
# Written even when they are empty. Other keys are left out then.
_ALWAYS = (
    "name",
    "label",
    "description",
    "text",
    "ends",
    "princess_questions",
    "questions",
    "charms",
    "events",
)


def dump(setting: Setting) -> bytes:
    lines = ["# A setting for To Win the Royal Heart, to play in Royal Table.", f"format = {FORMAT}"]
    lines += _pairs(setting)
    for heading in _HEADED:
        for entry in getattr(setting, heading):
            lines += ["", f"[[{heading}]]", *_pairs(entry)]
    return "\n".join([*lines, ""]).encode()


def _pairs(model: Model) -> Iterator[str]:
    for key, value in model:
        unset = value is None or value is False or value in ("", [])
        if key not in _HEADED and (key in _ALWAYS or not unset):
            yield f"{key} = {_value(value)}"


def _value(value: object) -> str:
    if isinstance(value, Model):
        return f"{{ {', '.join(_pairs(value))} }}"
    if isinstance(value, list):
        return "\n".join(["[", *(f"  {_value(item)}," for item in value), "]"]) if value else "[]"
    if isinstance(value, str):
        value = tidy_lines(value)
    return tomli_w.dumps({"_": value}).removeprefix("_ = ").removesuffix("\n")
