"""The 54 action cards. A card is its rank and suit, as in "TH" for the ten of hearts."""

from typing import Annotated

from pydantic import Field

from royaltable.messages import Message, msg

RANKS = "AKQJT98765432"
SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
RED_JOKER = "XR"
JOKERS = (RED_JOKER, "XB")
DECK = (*JOKERS, *(rank + suit for rank in RANKS for suit in SUITS))
"""In order of play."""

Card = Annotated[str, Field(pattern=r"^(X[RB]|[AKQJT2-9][SHDC])$")]

_RANK_NAMES: dict[str, Message | str] = {
    "A": msg("Ace"),
    "K": msg("King"),
    "Q": msg("Queen"),
    "J": msg("Jack"),
    "T": "10",
}


def card_name(card: Card) -> Message:
    if card in JOKERS:
        return msg("Red Joker") if card == RED_JOKER else msg("Black Joker")
    rank = _RANK_NAMES.get(card[0], card[0])
    return {
        "S": msg("{rank} of spades", rank=rank),
        "H": msg("{rank} of hearts", rank=rank),
        "D": msg("{rank} of diamonds", rank=rank),
        "C": msg("{rank} of clubs", rank=rank),
    }[card[1]]
