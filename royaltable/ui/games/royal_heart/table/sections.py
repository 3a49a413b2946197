"""What there is to read on the table screen."""

from collections.abc import Sequence

from royaltable.games.royal_heart import prompts
from royaltable.games.royal_heart.setting import Charm, Suitor
from royaltable.games.royal_heart.state import Answer
from royaltable.games.royal_heart.view import SceneView, SuitorView, TableView
from royaltable.messages import listed, tr
from royaltable.ui.games.royal_heart.table.reading import Entry, Section


def how_to_play(view: TableView) -> Section:
    steps = prompts.how_to_play(view).items()
    return Section(tr("How to play"), tuple(Entry(str(step), str(line)) for step, line in steps))


def her_story(view: TableView) -> Section:
    return Section(str(prompts.her_story(view)), _answers(view.answers))


def events(view: TableView, scene: SceneView) -> Section:
    entries = []
    for place, event in enumerate(scene.events):
        winners = [one.player for one in view.suitors if one.events[place].standing == "earned"]
        gone = event.winner_only and any(one.events[place].standing == "gone" for one in view.suitors)
        terms = tr("Won by {name}", name=listed(winners)) if gone and winners else str(prompts.worth(event))
        entries.append(Entry(event.label, event.text, terms, "gone" if gone else "open", str(place + 1)))
    return Section(tr("Events, open to all"), tuple(entries))


def his_charms(one: SuitorView) -> list[Section]:
    if not (suitor := one.suitor):
        return []
    entries = (
        _charm(charm)._replace(standing=deed.standing)
        for charm, deed in zip(suitor.charms, one.charms, strict=True)
    )
    title = tr("{name} as {suitor}", name=one.player, suitor=one.name)
    return [Section(title, tuple(entries), str(prompts.his_virtues(suitor)), (one.crest, one.name))]


def between_scenes(view: TableView, one: SuitorView) -> list[Section]:
    crest = (one.crest, one.name)
    story = Section(tr("What {name} has told her", name=one.player), _answers(one.answers), crest=crest)
    if one.id in view.on_phones:
        return [story]
    spares = tuple(map(_charm, one.suitor.spare_charms if one.suitor else ()))
    return [
        *his_charms(one),
        Section(tr("Spare Charms for {name}", name=one.player), spares, crest=crest),
        story,
    ]


def for_latecomers(view: TableView) -> list[Section]:
    """The Suitors that are free, and the one of them that she points at."""
    waiting = [one.player for one in view.without_phones(view.arriving)]
    free = [entry.suitor for entry in view.gallery if not entry.player]
    if not (waiting and free):
        return []
    names = Entry("", str(listed(suitor.name for suitor in free)))
    choice = Section(tr("Suitors still free for {names}", names=listed(waiting)), (names,))
    return [choice, *(on_offer(view.highlighted) if view.highlighted and view.highlighted in free else ())]


def on_offer(suitor: Suitor) -> list[Section]:
    crest = (suitor.crest, suitor.name)
    charms = tuple(map(_charm, suitor.charms))
    return [
        Section(tr("Charms of {suitor}", suitor=suitor.name), charms, crest=crest),
        Section(tr("Answer a few"), tuple(Entry("", question) for question in suitor.questions), crest=crest),
    ]


def _charm(charm: Charm) -> Entry:
    return Entry(charm.label, charm.text, str(prompts.worth(charm)))


def _answers(answers: Sequence[Answer]) -> tuple[Entry, ...]:
    return tuple(Entry(one.question, one.answer) for one in answers)
