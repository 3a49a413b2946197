"""A game's F1 page as blocks. It reads only the little Markdown that our own pages use."""

import re
from functools import cache

from royaltable.paths import RESOURCES
from royaltable.phones.blocks import Block, Card, Heading, Text


@cache
def rules_of(game: str) -> list[Block]:
    text = (RESOURCES / "rules" / f"{game}.md").read_text(encoding="utf-8")
    text = re.sub(r"\[([^\]]*)\]\([^)]*\)|\*+|`", lambda found: found[1] or "", text)
    blocks: list[Block] = []
    for passage in re.split(r"\n\s*\n|\n(?=\s*(?:-|\d+\.) )", text.strip()):
        if passage.startswith("#"):
            blocks.append(Heading(passage.lstrip("# "), small=passage.startswith("##")))
        elif passage.startswith("|"):
            blocks += _table(passage)
        else:
            blocks.append(Text(re.sub("^- ", "• ", " ".join(passage.split()))))
    return blocks


def _table(passage: str) -> list[Block]:
    """A card for each row, since a phone has no room for columns."""
    head, _, *rows = ([cell.strip() for cell in row.strip("|").split("|")] for row in passage.splitlines())
    named = len(head) > 2
    return [
        Card(
            first,
            "\n".join(
                f"{name}: {cell}" if named and name else cell
                for name, cell in zip(head[1:], rest, strict=True)
                if cell
            ),
        )
        for first, *rest in rows
    ]
