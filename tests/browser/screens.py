"""Screens that between them hold every kind and style of block, with the crowding of real play."""

from royaltable.messages import msg
from royaltable.phones.blocks import (
    Box,
    Button,
    Card,
    Choices,
    DiceRow,
    Die,
    Fold,
    Group,
    Heading,
    Hold,
    Offer,
    Output,
    PlayingCard,
    Screen,
    Tab,
    Text,
    Tokens,
)

SLIP = Card("Knife", "You are the Murderer.\nIt folds when you let go.", icon="murder/knife", style="slip")


def peek(text, large=False):
    return Hold(text, large, offer=Offer(then=lambda _: [SLIP], shows="slip", lasting=True), key="slip")


def draw():
    blocks = [
        Heading("Your slip, Elif"),
        Text("Shield your phone. Say nothing until everyone has drawn.", "muted"),
        peek("Hold to see your slip", large=True),
    ]
    foot = [Button("I have seen it", "gold", offer=Offer())]
    return Screen("Murder · The draw", [Tab("Now", blocks, foot)], "6 of 8", accent="#5fc9bd")


def note():
    names = ("Greta", "Bruno", "Innocent", "Dev", "Maximiliana-Josephine", "Clara", "Ada")
    blocks = [
        Heading("Write your note"),
        Text("Everyone picks. Only the Murderer’s pick is read out.", "muted"),
        Choices("Who dies tonight?", [(name, name) for name in names], 1, key="name"),
    ]
    foot = [peek("Hold to see your slip"), Button("Fold it", "gold", offer=Offer())]
    return Screen("Murder · Round 2", [Tab("Now", blocks, foot)], "3 of 7", accent="#5fc9bd")


def charms():
    blocks = [
        Card("Court Jester", "Machismo 2 · Suave 3 · Cunning 4", "4", "crests/jester", "portrait", "#66751f"),
        Card("Princess laughs", badge="✓ 2", style="accent"),
        Card("A rival laughs", "Crack up a rival in the middle of his big moment.", "2", offer=Offer()),
        Card("Ask the puppet", "Claimed. The Princess is considering it.", "1", style="pending"),
        Card("Jingle", "Supply the sound of the bells.", "1", obstacle=msg("Wait for the Scene.")),
        Card("Burp", "Real or forged, it must be followed by a bow.", "1", style="spent"),
    ]
    tabs = [Tab("Charms", blocks), Tab("Events", []), Tab("Who I am", [])]
    return Screen("Scene 3 · Masked Ball", tabs, accent="#e8688a")


def attack():
    blocks = [
        Tokens(3, "3 fate points", "coin"),
        Heading("Osric attacks the Biting books"),
        DiceRow([Die(""), Die("−"), Die("+"), Die("−")], "+2"),
        Text("Forceful +3, against +2. A tie: only a boost.", "accent"),
        Group([Button("+2 · 100%", "accent", offer=Offer()), Button("Reroll · 81%", offer=Offer())], "row"),
        Card("Ladders Spinning Loose", badge="free", style="paper", offer=Offer()),
        Card("Seventh Son of a Storm Witch", badge="1 point", style="paper", offer=Offer()),
    ]
    foot = [Button("Let it stand", "gold", offer=Offer())]
    tabs = [Tab("Now", blocks, foot), Tab("My sheet", []), Tab("The scene", [])]
    return Screen("Fate · Your turn", tabs, accent="#7aa2ff")


def hit():
    who = Group([Heading("Flo"), Text("Parry 6 · Toughness 7 (2)", "muted"), Tokens(3, "3 Bennies")])
    dice = [Die("4", 4, "aced"), Die("2", 6, "dropped"), Die("7", 8, "success"), Die("1", 10, "miss")]
    news = [Heading("Black Hat Mabel hits you", small=True), Text("Shaken and 2 Wounds.", "bad")]
    blocks = [
        Group([PlayingCard("K", "bennies/hearts", "King of Hearts", red=True), who], "row"),
        Group([*news, Text("Vigor d8 −1: soaks one 73%, both 25%", "gold")], "panel"),
        DiceRow([*dice, Die("11", 12), Die("20", 20)], "42"),
    ]
    foot = [Button("Take it", offer=Offer()), Button("Spend a Benny to soak", "gold", offer=Offer())]
    return Screen("Bennies · Round 2", [Tab("Now", blocks, foot)], "You are next", accent="#f4914e")


def sheet():
    blocks = [
        Box("High concept", "Seventh Son of a Storm Witch", limit=30, key="concept"),
        Box("Trouble", hint="What gets you into it?", lines=3, key="trouble"),
        Choices("Forceful", [(rating, f"+{rating}") for rating in range(4)], 3, key="forceful"),
        Fold("Stunts", [Text("Pocket Squall")], "1 of 3"),
        Text("Osric took a point back.", "muted", struck=True),
        Tokens(0, "No fate points", "coin"),
        Output(key="answer"),
    ]
    foot = [Button("Ready", "gold", obstacle=msg("Write a trouble first."))]
    return Screen("Fate · Characters", [Tab("Sheet", blocks, foot)], accent="#7aa2ff")


ALL = (draw, note, charms, attack, hit, sheet)
