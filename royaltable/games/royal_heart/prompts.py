"""What the Suitors are told, in the same words on the table screen and on their phones."""

from royaltable.core.text import figure
from royaltable.games.royal_heart.setting import SUITOR_VIRTUES, Charm, Event, Suitor, Virtue
from royaltable.games.royal_heart.state import VirtueTest
from royaltable.games.royal_heart.terms import (
    HER_VIRTUE_NAMES,
    SUITOR_VIRTUE_NAMES,
    dice_text,
    successes_text,
)
from royaltable.games.royal_heart.view import DuelView, Ending, Place, SuitorView, TableView
from royaltable.messages import Argument, Message, joined, listed, msg

HOW_TO_PLAY = {
    msg("Act"): msg("Play your Suitor. Each Charm or Event that you act out earns dice, once a Scene."),
    msg("Test"): msg("Roll as many dice as your Virtue, once. One success, such as 4 to 6 on a d6, passes."),
    msg("Roll"): msg("After each Scene, agree which of her Virtues you targeted, and roll your dice."),
    msg("Win"): msg("She secretly subtracts that Virtue from your successes. The most Affection wins."),
    msg("Favor"): msg("A die that she gives as she pleases. Keep it for any roll for Affection."),
    msg("Swap"): msg("Trade any Charm that you would rather not do for a spare. No questions asked."),
}
DUELS = msg("Once a Scene, beat a rival at any Virtue to take a die. Lose or tie, and he takes one.")


def how_to_play(view: TableView) -> dict[Message, Message]:
    return HOW_TO_PLAY | ({msg("Duel"): DUELS} if view.rules.duels else {})


def her_story(view: TableView) -> Message:
    return msg("Princess {name}", name=view.princess) if view.princess else msg("The Princess")


def scene_number(view: TableView) -> Message:
    if view.scene:
        return msg("Scene {n} of {all}", n=view.scene_number, all=view.scene_count)
    return msg("Before Scene {n} of {all}", n=view.scene_number, all=view.scene_count)


def his_virtues(suitor: Suitor) -> Message:
    ratings = (joined([SUITOR_VIRTUE_NAMES[one], suitor.virtues.rating(one)], " ") for one in SUITOR_VIRTUES)
    return joined(ratings, " · ")


def her_secret(virtues: dict[Virtue, int]) -> Message:
    ratings = (joined([name, virtues[virtue]], " ") for virtue, name in HER_VIRTUE_NAMES.items())
    return msg("Her secret: {virtues}", virtues=joined(ratings, " · "))


def worth(deed: Charm | Event) -> Message:
    terms = [dice_text(deed.dice)]
    if isinstance(deed, Event):
        if deed.test:
            virtue = SUITOR_VIRTUE_NAMES[deed.test]
            contest, test = msg("{virtue} contest", virtue=virtue), msg("{virtue} test", virtue=virtue)
            terms.append(contest if deed.opposed else test)
        if deed.winner_only:
            terms.append(msg("one winner"))
    return joined(terms, " · ")


def deeds(suitor: SuitorView) -> list[Message | str]:
    """What he did in this Scene, each with the Virtue that it leans on."""
    done = [
        msg("{deed} ({virtue})", deed=deed.label, virtue=HER_VIRTUE_NAMES[deed.leans])
        if deed.leans
        else deed.label
        for deed in suitor.deeds
    ]
    return done or [msg("No Charm or Event this time")]


def votes(suitor: SuitorView) -> Message:
    """Never "Purity 1", which is how her secret is written."""
    counts = (
        msg("{n} for {virtue}", n=n, virtue=HER_VIRTUE_NAMES[one]) for one, n in suitor.tally.most_common()
    )
    return msg("Votes: {votes}", votes=joined(counts)) if suitor.votes else msg("No votes yet")


def standing_for_the_roll(suitor: SuitorView) -> Message:
    if suitor.sits_out:
        return msg("Joins in from the next Scene")
    amount = successes_text(suitor.roll.successes) if suitor.roll else dice_text(suitor.pool)
    return joined([HER_VIRTUE_NAMES[suitor.target], amount], " · ") if suitor.target else amount


def outcome(view: TableView, suitor: SuitorView, test: VirtueTest) -> Message:
    what = test.label or SUITOR_VIRTUE_NAMES[test.virtue]
    if test.rival:
        slots: dict[str, Argument] = {
            "name": suitor.player,
            "rival": view.suitor(test.rival).player,
            "test": what,
            "score": test.throw.successes,
            "other": test.rival_successes,
        }
        if not test.passed:
            return msg("{name} lost to {rival}, {score} to {other}: {test}.", **slots)
        if test.throw.successes == test.rival_successes:
            return msg("{name} held off {rival}, {score} to {other}: {test}.", **slots)
        return msg("{name} beat {rival}, {score} to {other}: {test}.", **slots)
    if test.passed:
        return msg("{name} passed: {test}.", name=suitor.player, test=what)
    return msg("{name} failed: {test}.", name=suitor.player, test=what)


def challenge(view: TableView, duel: DuelView) -> Message:
    return msg(
        "{name} challenges {rival} at {virtue}. {roller} rolls {dice}.",
        name=view.suitor(duel.challenger).player,
        rival=view.suitor(duel.defender).player,
        virtue=SUITOR_VIRTUE_NAMES[duel.virtue],
        roller=view.suitor(duel.roller).player,
        dice=dice_text(duel.dice),
    )


def suspense(view: TableView) -> tuple[Message, Message]:
    """A title and a line for the proclamation, until the winner is known."""
    placed = {place.suitor.id for place in view.places}
    left = [suitor.player for suitor in view.suitors if suitor.id not in placed]
    title = msg("Her heart goes to…") if len(left) <= 2 else msg("Who has won the Royal Heart?")
    return title, msg("Still hoping: {names}", names=listed(left))


def styled(place: Place) -> Message:
    return msg("{suitor}, {title}", suitor=place.suitor.name, title=place.title)


def verdict(winner: Place, ending: Ending) -> Message:
    player, score = winner.suitor.player, figure(winner.affection)
    if ending.tied:
        return msg("{player} is chosen from a tie at {score}", player=player, score=score)
    return msg("{player} wins the Royal Heart with Affection {score}", player=player, score=score)
