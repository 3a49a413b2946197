"""Awarding and spending Bennies, and the game night that they last for."""

from collections import Counter
from collections.abc import Collection

from royaltable.core.command import Command
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import PROSE_LIMIT, clean_text
from royaltable.games.bennies.audience import tell_numbers
from royaltable.games.bennies.characters import (
    GM_REASONS,
    MOST_BENNIES,
    Character,
    Hero,
    Reason,
    capped,
    is_enemy,
)
from royaltable.games.bennies.commands.character_move import CharacterMove, check_here
from royaltable.games.bennies.state import Campaign, Given, Rules
from royaltable.messages import Message, msg, plural

RECENT_AWARDS = 5
NOBODY_HERE = msg("Nobody is at the table.")
_RANGE = msg("A pile holds 0 to {most} Bennies.", most=MOST_BENNIES)


def check_can_pay(state: Campaign, character: Character) -> None:
    if not (character.bennies and character.wild_card):
        require(is_enemy(character), msg("{name} has no Bennies left.", name=character.name))
        require(state.gm_bennies, msg("Neither {name} nor the GM has a Benny left.", name=character.name))


def pay(state: Campaign, character: Character) -> None:
    """A foe spends its own Bennies first, and then the GM's."""
    if character.bennies and character.wild_card:
        character.bennies -= 1
    else:
        state.gm_bennies -= 1


def _hand_over(player: Hero, reason: Reason) -> None:
    player.bennies = capped(player.bennies + 1)
    player.tonight[reason] = player.tonight.get(reason, 0) + 1


def _check_can_receive(player: Hero) -> None:
    check_here(player)
    require(player.bennies < MOST_BENNIES, _RANGE)


def _award_line(who: Hero, reason: Reason, note: str) -> Message:
    if note:
        return {
            "roleplay": msg("{who} gets a Benny for good roleplay: “{note}”", who=who, note=note),
            "hindrance": msg("{who} gets a Benny for playing a Hindrance: “{note}”", who=who, note=note),
            "heroics": msg("{who} gets a Benny for heroics: “{note}”", who=who, note=note),
            "idea": msg("{who} gets a Benny for a clever idea: “{note}”", who=who, note=note),
            "joke": msg("{who} gets a Benny for a good joke: “{note}”", who=who, note=note),
            "other": msg("{who} gets a Benny: “{note}”", who=who, note=note),
        }[reason]
    return {
        "roleplay": msg("{who} gets a Benny for good roleplay.", who=who),
        "hindrance": msg("{who} gets a Benny for playing a Hindrance.", who=who),
        "heroics": msg("{who} gets a Benny for heroics.", who=who),
        "idea": msg("{who} gets a Benny for a clever idea.", who=who),
        "joke": msg("{who} gets a Benny for a good joke.", who=who),
        "other": msg("{who} gets a Benny.", who=who),
    }[reason]


class Award(Command[Campaign]):
    label = msg("Award a Benny")
    player: str
    reason: Reason = "other"
    note: str = ""

    def check(self, state: Campaign) -> None:
        require(self.reason in GM_REASONS, msg("That is not a reason for the GM to give."))
        _check_can_receive(state.player(self.player))
        self._clean_note()

    def apply(self, state: Campaign, context: MoveContext) -> None:
        player = state.player(self.player)
        _hand_over(player, self.reason)
        for other in state.present:
            other.passed_over += 1
        player.passed_over, player.last_award = 0, context.now
        state.recent = [*state.recent, Given(reason=self.reason, at=context.now)][-RECENT_AWARDS:]
        context.say(_award_line(player, self.reason, self._clean_note()))

    def _clean_note(self) -> str:
        return self.note and clean_text(self.note, msg("A reason"), PROSE_LIMIT)


class TakeBackAward(Command[Campaign]):
    """One of tonight's awards was a mistake: it leaves the charts, and its Benny the pile if any is left."""

    label = msg("Take back an award")
    player: str
    reason: Reason

    def check(self, state: Campaign) -> None:
        player = state.player(self.player)
        require(
            player.tonight.get(self.reason), msg("{name} has had no such award tonight.", name=player.name)
        )

    def apply(self, state: Campaign, context: MoveContext) -> None:
        player = state.player(self.player)
        player.bennies = capped(player.bennies - 1)
        player.tonight = dict(Counter(player.tonight) - Counter([self.reason]))
        if not player.tonight.keys() - {"everyone"}:
            player.last_award = None
        if self.reason in GM_REASONS:
            self._unweigh(state, player)
        context.say(msg("An award to {who} is taken back.", who=player))

    def _unweigh(self, state: Campaign, player: Hero) -> None:
        """Awards are only tallied, so this is taken to be the latest for its reason."""
        if alike := [given for given in state.recent if given.reason == self.reason]:
            state.recent.remove(alike[-1])
        for other in state.present:
            other.passed_over = max(0, other.passed_over - (other is not player))
        if not player.tonight.keys() & set(GM_REASONS):
            player.passed_over = sum(each.tonight.get(why, 0) for each in state.players for why in GM_REASONS)


class PlayerAward(Command[Campaign]):
    label = msg("A player's award")
    giver: str
    player: str

    def actors(self, state: Campaign) -> Collection[str]:
        return (self.giver,)

    def check(self, state: Campaign) -> None:
        require(state.rules.player_awards, msg("Players' awards are switched off."))
        check_here(state.player(self.giver))
        _check_can_receive(state.player(self.player))
        require(self.giver != self.player, msg("Players cannot award themselves."))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        giver, player = state.player(self.giver), state.player(self.player)
        _hand_over(player, "player")
        player.last_award = context.now
        context.say(msg("{giver} awards {who} a Benny from the bank.", giver=giver, who=player))


class AwardEveryone(Command[Campaign]):
    label = msg("Give everyone a Benny")

    def check(self, state: Campaign) -> None:
        require(state.present, NOBODY_HERE)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        for player in state.present:
            _hand_over(player, "everyone")
        context.say(msg("Everyone gets a Benny."))


class Spend(CharacterMove):
    """On anything that the GM allows."""

    label = msg("Spend a Benny")

    def check(self, state: Campaign) -> None:
        character = state.character(self.character)
        check_here(character)
        check_can_pay(state, character)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        character = state.character(self.character)
        pay(state, character)
        tell_numbers(context, character, msg("{who} spends a Benny.", who=character))


class SetBennies(Command[Campaign]):
    """A count put right by hand, which is no award. `character` is None for the GM's own pile."""

    label = msg("Change a pile")
    character: str | None
    bennies: int

    def check(self, state: Campaign) -> None:
        require(self.bennies == capped(self.bennies), _RANGE)
        has_pile = self.character is None or state.character(self.character).wild_card
        require(has_pile, msg("An Extra has no Bennies of its own, and spends the GM's."))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        if self.character is None:
            state.gm_bennies = self.bennies
            context.whisper(
                plural("The GM now has {count} Benny.", "The GM now has {count} Bennies.", self.bennies)
            )
            return
        who = state.character(self.character)
        who.bennies = self.bennies
        news = plural("{who} now has {count} Benny.", "{who} now has {count} Bennies.", self.bennies, who=who)
        tell_numbers(context, who, news, story=False)


def one_more(state: Campaign, character_id: str | None) -> Award | SetBennies:
    """An award to a player, or one more on a foe's pile or, for None, on the GM's."""
    character = state.character(character_id) if character_id else None
    if isinstance(character, Hero):
        return Award(player=character.id)
    return SetBennies(
        character=character_id, bennies=(character.bennies if character else state.gm_bennies) + 1
    )


def one_less(state: Campaign, character_id: str | None) -> Spend | SetBennies:
    if character_id:
        return Spend(character=character_id)
    return SetBennies(character=None, bennies=state.gm_bennies - 1)


class SetRules(Command[Campaign]):
    label = msg("Change the house rules")
    rules: Rules

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.rules = self.rules


class NewNight(Command[Campaign]):
    """Every pile starts afresh. Wounds, and a fight that was left unfinished, carry over."""

    label = msg("New night")

    def check(self, state: Campaign) -> None:
        require(state.players, NOBODY_HERE)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        rules = state.rules
        for player in state.players:
            for reason, number in player.tonight.items():
                player.earlier[reason] = player.earlier.get(reason, 0) + number
            player.earlier_nights += bool(player.tonight) or not player.away
            player.tonight, player.passed_over, player.bennies = {}, 0, capped(rules.per_player + player.luck)
        for foe in state.foes:
            foe.bennies = rules.per_wild_card if foe.wild_card else 0
        state.gm_bennies = capped(rules.gm_per_player * len(state.present))
        state.night, state.night_began, state.recent = state.night + 1, context.now, []
        state.clear_rolls()
        for each in () if state.combat.round else state.characters:
            each.distracted = each.vulnerable = each.convinced = 0
            each.shaken = each.stunned = False
        context.say(
            plural(
                "Night {night} begins, with {count} Benny each.",
                "Night {night} begins, with {count} Bennies each.",
                rules.per_player,
                night=state.night,
            )
        )
