"""`check`, for a file of Fate characters."""

from pathlib import Path

from royaltable.core.text import tidy
from royaltable.messages import plural
from royaltable.storage.characters.reader import read_characters
from royaltable.storage.characters.summary import summary


def check_characters(path: Path) -> None:
    reading = read_characters(path)
    count = plural("{count} character", "{count} characters", len(reading.found))
    print(f"{path.name} is {reading.source} with {count}.")
    for found in reading.found:
        print(f"\n{tidy(found.sheet.name)}")
        for line in summary(found):
            print(f"  {tidy(str(line))}")
        for line in found.unread:
            print(f"  Not read: {tidy(str(line))}")
