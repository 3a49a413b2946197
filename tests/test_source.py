"""Habits of the source that no linter holds."""

import ast
import re
from fnmatch import fnmatch
from functools import cache
from pathlib import Path

import royaltable

ROOT = Path(royaltable.__file__).parent
# Where commands, games, windows and pages are loaded on first use, so that the app starts quickly.
LOADERS = (
    "cli/main.py",
    "games/registry.py",
    "phones/screens/registry.py",
    "ui/app/open_windows.py",
    "ui/frame/phones/button.py",
    "ui/frame/table_control.py",
    "ui/games/registry.py",
    "ui/*/loaders.py",
    "ui/games/*/routes.py",
)


@cache
def modules():
    paths = sorted(ROOT.rglob("*.py"))
    return {path.relative_to(ROOT).as_posix(): ast.parse(path.read_text(encoding="utf-8")) for path in paths}


def nodes(kind):
    return (
        (name, node) for name, tree in modules().items() for node in ast.walk(tree) if isinstance(node, kind)
    )


def test_only_loaders_import_inside_a_function():
    late = {
        name
        for name, function in nodes(ast.FunctionDef)
        if any(isinstance(node, ast.Import | ast.ImportFrom) for node in ast.walk(function))
    }
    assert sorted(name for name in late if not any(fnmatch(name, loader) for loader in LOADERS)) == []


def test_every_message_is_a_literal_whose_slots_are_all_filled():
    faults = []
    for name, call in nodes(ast.Call):
        if getattr(call.func, "id", None) in ("msg", "tr", "plural"):
            counted = {"count"} if call.func.id == "plural" else set()
            texts = call.args[: 1 + len(counted)]
            given = {keyword.arg for keyword in call.keywords}
            if not all(isinstance(text, ast.Constant) for text in texts):
                faults.append(f"{name}:{call.lineno} is not a literal")
            elif (
                given
                and None not in given
                and any(set(re.findall(r"\{(\w+)\}", text.value)) - counted != given for text in texts)
            ):
                faults.append(f"{name}:{call.lineno} has other slots than arguments")
    assert faults == []


def test_the_rules_never_put_a_message_into_words():
    """They cannot know who will read it."""
    calls = [name for name, call in nodes(ast.Call) if getattr(call.func, "id", None) == "tr"]
    assert (
        sorted(
            {name for name in calls if name.startswith(("phones/", "games/", "core/", "storage/", "dice/"))}
        )
        == []
    )


def test_nothing_is_translated_as_it_is_imported():
    """No language has been chosen by then."""

    def at_import(node):
        yield node
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.FunctionDef | ast.Lambda):
                yield from at_import(child)

    early = [
        f"{name}:{node.lineno}"
        for name, tree in modules().items()
        for node in at_import(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "tr"
    ]
    assert early == []
