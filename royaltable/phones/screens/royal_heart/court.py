"""What everyone at court can see, watchers included."""

from collections.abc import Sequence

from royaltable.core.text import figure
from royaltable.games.royal_heart import prompts
from royaltable.games.royal_heart.heraldry import charge_of, field_of
from royaltable.games.royal_heart.rolls import succeeds
from royaltable.games.royal_heart.setting import Charm, Event, Suitor
from royaltable.games.royal_heart.state import Answer, Throw
from royaltable.games.royal_heart.terms import HER_VIRTUE_NAMES, RESISTS, dice_text, ordinal
from royaltable.games.royal_heart.view import Place, SceneView, SuitorView, TableView
from royaltable.messages import joined, msg
from royaltable.phones.blocks import Block, Card, DiceRow, Die, Fold, Group, Heading, Text, Words


def happening(view: TableView) -> list[Block]:
    if view.phase in ("proclaim", "over"):
        return proclamation(view)
    if view.phase == "affection":
        rolls = [crested(one, one.player, wooed(one)) for one in view.suitors]
        return [Heading(msg("Roll for Affection")), *rolls, her_virtues()]
    if scene := view.scene:
        events = section(msg("Events"), [to_read(event) for event in scene.events])
        return [Heading(scene.name), Text(scene.description), *terms(scene), *events]
    title = msg("The court holds its breath") if view.phase == "interlude" else msg("Hear ye, hear ye")
    return [Heading(title), *section(msg("How to play"), _steps(view))]


def everyone(view: TableView) -> list[Block]:
    return [
        *section(msg("The Suitors"), [_rival(view, one) for one in view.suitors if one.suitor]),
        *section(prompts.her_story(view), _answers(view.answers)),
        Fold(msg("How to play"), _steps(view), key="how"),
    ]


def proclamation(view: TableView) -> list[Block]:
    places = [_place(view, place) for place in view.places]
    if view.ending:
        verdict, secret = (
            prompts.verdict(view.places[0], view.ending),
            prompts.her_secret(view.ending.virtues),
        )
        return [Heading(verdict), *places, Text(secret, "gold")]
    title, hoping = prompts.suspense(view)
    return [Heading(title), Text(hoping, "muted"), *places]


def section(title: Words, blocks: Sequence[Block]) -> list[Block]:
    return [Heading(title, small=True), Group(blocks)] if blocks else []


def crested(who: Suitor | SuitorView, title: Words, text: Words = "", badge: Words = "") -> Card:
    return Card(title, text, badge, f"crests/{charge_of(who.crest)}", colour=field_of(who.name))


def to_read(deed: Charm | Event) -> Card:
    if isinstance(deed, Event) and (deed.test or deed.winner_only):
        return Card(deed.label, lines(deed.text, prompts.worth(deed)), figure(deed.dice))
    return Card(deed.label, deed.text, figure(deed.dice))


def lines(*parts: Words) -> Words:
    return joined(filter(None, parts), "\n")


def terms(scene: SceneView) -> list[Block]:
    named = {msg("The rule"): scene.rule, msg("Ends when"): scene.ends}
    return [Card(title, text, style="paper") for title, text in named.items() if text]


def her_virtues() -> Block:
    explained = [Text(joined([name, RESISTS[virtue]], ": ")) for virtue, name in HER_VIRTUE_NAMES.items()]
    return Group(explained, "panel", key="virtues")


def landed(throw: Throw, total: Words = "") -> DiceRow:
    """Blank dice stand in for real ones whose faces were not typed."""
    if throw.faces is None:
        read: list[tuple[Words, bool]] = [("", n < throw.successes) for n in range(throw.dice)]
    else:
        read = [(_face(face, throw.sides), succeeds(face, throw.sides)) for face in throw.faces]
    return DiceRow([Die(face, throw.sides, "success" if hit else "miss") for face, hit in read], total)


def _face(face: int, sides: int) -> Words:
    return (msg("T"), msg("H"))[face - 1] if sides == 2 else str(face)


def wooed(one: SuitorView) -> Words:
    return lines(joined(prompts.deeds(one), " · "), prompts.standing_for_the_roll(one))


def _steps(view: TableView) -> list[Block]:
    return [Card(step, line) for step, line in prompts.how_to_play(view).items()]


def _answers(answers: Sequence[Answer]) -> list[Block]:
    return [Card(one.question, one.answer) for one in answers]


def _rival(view: TableView, one: SuitorView) -> Fold:
    assert one.suitor
    facts = lines(one.description, prompts.his_virtues(one.suitor), msg("Favor: {n}", n=one.favor))
    blocks = [crested(one, one.name, facts), *map(to_read, one.suitor.charms), *_answers(one.answers)]
    badge: list[Words] = [dice_text(one.pool)] if view.scene else []
    if one.affection is not None:
        badge.append(msg("Affection {n}", n=figure(one.affection)))
    title = msg("{name} as {suitor}", name=one.player, suitor=one.name)
    return Fold(title, blocks, joined(badge, " · "), key=f"rival {one.id}")


def _place(view: TableView, place: Place) -> Card:
    suitor = place.suitor
    course = [
        msg("Scene by Scene: {scores}", scores=" → ".join(figure(score) for _, score in one.points))
        for one in view.courses
        if (one.player, one.suitor) == (suitor.player, suitor.name)
    ]
    story = lines(joined([ordinal(place.place), suitor.player], " · "), place.deed, place.epilogue, *course)
    card = crested(suitor, prompts.styled(place), story, figure(place.affection))
    card.key, card.style = f"place {place.place}", "paper" if place.place == 1 else ""
    return card
