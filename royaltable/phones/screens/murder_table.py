"""What everyone at a game of Murder can see, watchers included."""

from royaltable.games.murder import prompts, story
from royaltable.games.murder.view import Chair, Story, TableView
from royaltable.messages import Message, joined, listed, msg
from royaltable.phones.blocks import Block, Card, Group, Heading, Text


def happening(view: TableView, reader: str | None = None) -> list[Block]:
    if view.story:
        return _afterwards(view, view.story)
    words = prompts.passing(view, None) if view.at_once else prompts.prompt(view)
    if view.at_once and reader in view.living:
        drawn = words._replace(title=msg("You have drawn"))
        words = drawn if view.phase == "draw" else words._replace(title=msg("Your note is in"), line="")
    blocks: list[Block] = [Heading(words.title)]
    if words.line:
        blocks.append(Text(words.line, "muted"))
    if view.read_aloud:
        blocks.append(_news(view, words.picture))
    elif view.phase == "reveal" and view.notes:
        last = view.notes[-1]
        picture = prompts.KNIFE if last else prompts.QUILL
        blocks.append(
            Card(prompts.on_a_note(view, last), icon=picture, style="slip", key=f"note {len(view.notes)}")
        )
    elif view.phase == "speak":
        blocks += [*known_gun(view), _speakers(view)]
    elif view.phase == "seat" and view.chairs:
        blocks.append(
            Card(msg("At the table"), listed(view.present.values()), icon=prompts.HAT, style="slip")
        )
    elif view.at_once:
        waiting = prompts.waiting_for(view) or msg("The notes are coming in.")
        blocks.append(Card(prompts.tally(view), waiting, icon=words.picture, style="slip", key="tally"))
    if view.corrections:
        blocks.append(Text(prompts.corrections(view), "bad"))
    return blocks


def known_gun(view: TableView) -> list[Block]:
    holder = view.name(view.gun_holder)
    return [Text(msg("{name} has the gun.", name=holder), "gold", key="gun")] if holder else []


def seats(view: TableView) -> list[Block]:
    blocks: list[Block] = [Group([_chair(view, chair) for chair in view.chairs], key="chairs")]
    if view.latecomers:
        blocks.append(Text(prompts.latecomers(view), "muted"))
    return blocks if view.story else [*blocks, *_standings(view)]


def _news(view: TableView, picture: str) -> Card:
    fallen = [chair for chair in view.chairs if chair.death and chair.death.round == view.round]
    if view.phase == "aftermath" and view.ending != "shot":
        # The words tell of what came after the shot, so the card is not headed by whoever that killed.
        fallen = [chair for chair in fallen if chair.id != view.shot] or fallen
    title = listed(chair.name for chair in fallen) if fallen else msg("Nobody dies")
    picture = picture if fallen else prompts.CANDLE
    return Card(title, joined(view.read_aloud, " "), icon=picture, style="slip", key="aloud")


def _speakers(view: TableView) -> Card:
    others = [view.name(player) for player in view.waiting[1:]]
    title = msg("Still to speak") if others else msg("The last speaker")
    then = listed(others) if others else msg("Then everyone writes a note.")
    return Card(title, then, icon=prompts.CANDLE, style="paper", key="speaker")


def _chair(view: TableView, chair: Chair) -> Card:
    facts = joined([prompts.status(view, chair), *prompts.marks(chair)], " · ")
    picture = f"murder/{chair.role}" if chair.role else prompts.SKULL if chair.death else ""
    return Card(chair.name, facts, icon=picture, style="" if chair.living else "spent", key=chair.id)


def _afterwards(view: TableView, told: Story) -> list[Block]:
    rounds = [
        Card(msg("Round {n}", n=n), story.round_line(told, past)) for n, past in enumerate(told.rounds, 1)
    ]
    suspicions = [
        Card(
            each.name, story.suspects_line(each), msg("{right} right", right=each.right) if each.right else ""
        )
        for each in sorted(told.suspicions, key=lambda each: -each.right)
    ]
    return [
        Heading(story.verdict(view)),
        Text(story.summary(view, told), "gold"),
        Card(told.murderer, msg("had the Knife"), icon=prompts.KNIFE, style="paper"),
        Card(told.gun_holder, msg("had the Gun"), icon=prompts.GUN, style="paper"),
        *_section(msg("Round by round"), rounds),
        *_section(msg("Whom they suspected"), suspicions),
        *_standings(view),
    ]


def _standings(view: TableView) -> list[Block]:
    cards = [
        Card(joined([each.place, each.name], ". "), story.record(each), story.score(view, each))
        for each in view.standings
    ]
    return _section(msg("The evening"), cards)


def _section(title: Message, cards: list[Card]) -> list[Block]:
    return [Heading(title, small=True), Group(cards)] if cards else []
