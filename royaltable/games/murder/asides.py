"""Log lines for what happens between the steps of a game, which no prompt tells of."""

from royaltable.messages import msg

FOUL = msg("Foul: {name} reaches for the gun, and does not have it")
OPENED_AGAIN = msg("{name}’s slip was opened again")
WRITE_AGAIN = msg("Everyone writes the note again")
TURNED_UP = {
    "knife": msg("{name} has to go, and turns up the Knife"),
    "gun": msg("{name} has to go, and turns up the Gun"),
    "bystander": msg("{name} has to go, and was a Bystander"),
}
ALL = (FOUL, OPENED_AGAIN, WRITE_AGAIN, *TURNED_UP.values())
