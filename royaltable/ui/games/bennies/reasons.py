"""What each reason for an award is called, and its icon and colour."""

from PySide6.QtGui import QColor

from royaltable.games.bennies.characters import Reason
from royaltable.messages import tr

ONE_CLICK: tuple[Reason, ...] = ("roleplay", "hindrance", "heroics", "idea", "joke")
FROM_A_PLAYER: Reason = "player"
# Light enough for the ink tone in either theme. The icons tell them apart without colour.
COLOURS: dict[Reason, QColor] = {
    "roleplay": QColor("#b7a4f5"),
    "hindrance": QColor("#f08fa4"),
    "heroics": QColor("#f0a066"),
    "idea": QColor("#6fd0c3"),
    "joke": QColor("#ecd06a"),
    "other": QColor("#c9c2b4"),
    "player": QColor("#8db6f7"),
    "everyone": QColor("#a3c98b"),
}


def reason_names() -> dict[Reason, str]:
    return {
        "roleplay": tr("Roleplay"),
        "hindrance": tr("Hindrance"),
        "heroics": tr("Heroics"),
        "idea": tr("Idea"),
        "joke": tr("Joke"),
        "other": tr("No reason given"),
        "player": tr("From a player"),
        "everyone": tr("To everyone"),
    }
