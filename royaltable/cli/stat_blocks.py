"""`check`, for a text file of Savage Worlds stat blocks."""

from pathlib import Path

from royaltable.errors import FileError, Refused
from royaltable.games.bennies.stat_blocks import summary
from royaltable.games.bennies.stat_blocks.reader import read_stat_blocks
from royaltable.messages import msg, plural
from royaltable.storage.disk import decode, read_bytes


def check_stat_blocks(path: Path) -> None:
    try:
        readings, unread = read_stat_blocks(decode(read_bytes(path, 1)))
    except UnicodeError:
        raise FileError(
            msg("“{file}” is not plain text. Save it from a text editor, as UTF-8.", file=path.name)
        ) from None
    except Refused as refusal:
        raise FileError(
            msg(
                "“{file}” is not a Royal Table session, a setting or a character file. {mistake}",
                file=path.name,
                mistake=refusal.message,
            )
        ) from None
    print(f"{path.name} holds", plural("{count} stat block.", "{count} stat blocks.", len(readings)))
    for line in unread:
        print(line)
    for profile, problems in readings:
        print(f"\n{summary.title(profile)}")
        for line in (*summary.facts(profile), *problems, *summary.kept_as_notes(profile)):
            print(f"  {line}")
