"""Awarding and spending Bennies, and the game night that they last for."""

from royaltable.core.command import Command
from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import clean_text, count
from royaltable.games.bennies.audience import tell_numbers
from royaltable.games.bennies.commands.offers import Offer
from royaltable.games.bennies.state import MOST_BENNIES, Campaign, Character, Foe, Given, Hero, Reason, Rules

GM_REASONS: dict[Reason, str] = {
    "roleplay": " for good roleplay",
    "hindrance": " for playing a Hindrance",
    "heroics": " for heroics",
    "idea": " for a clever idea",
    "joke": " for a good joke",
    "other": "",
}
RECENT_AWARDS = 5
_RANGE = f"A pile holds 0 to {MOST_BENNIES} Bennies."


def capped(bennies: int) -> int:
    return max(0, min(MOST_BENNIES, bennies))


def check_can_pay(state: Campaign, character: Character) -> None:
    if not (character.bennies and character.wild_card):
        require(isinstance(character, Foe), f"{character.name} has no Bennies left.")
        require(state.gm_bennies, f"Neither {character.name} nor the GM has a Benny left.")


def pay(state: Campaign, character: Character) -> None:
    """A foe spends its own Bennies first, and then the GM's."""
    if character.bennies and character.wild_card:
        character.bennies -= 1
    else:
        state.gm_bennies -= 1


def _hand_over(player: Hero, reason: Reason) -> None:
    player.bennies = capped(player.bennies + 1)
    player.tonight[reason] = player.tonight.get(reason, 0) + 1


def _recipient(state: Campaign, player_id: str) -> Hero:
    player = find(state.players, player_id, "player")
    require(not player.away, f"{player.name} is away tonight.")
    require(player.bennies < MOST_BENNIES, _RANGE)
    return player


class Award(Command[Campaign]):
    label = "Award a Benny"
    player: str
    reason: Reason = "other"
    note: str = ""

    def apply(self, state: Campaign, context: MoveContext) -> None:
        require(self.reason in GM_REASONS, "That is not a reason for the GM to give.")
        player, note = _recipient(state, self.player), clean_text(self.note, "A reason", 120)
        _hand_over(player, self.reason)
        for other in state.present:
            other.passed_over += 1
        player.passed_over, player.last_award = 0, context.now
        state.recent = [*state.recent, Given(reason=self.reason, at=context.now)][-RECENT_AWARDS:]
        context.say(player, f" gets a Benny{GM_REASONS[self.reason]}" + (f": “{note}”" if note else "."))


class PlayerAward(Command[Campaign]):
    label = "A player's award"
    giver: str
    player: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        require(state.rules.player_awards, "Players' awards are switched off.")
        giver, player = find(state.present, self.giver, "player"), _recipient(state, self.player)
        require(giver is not player, "Players cannot award themselves.")
        _hand_over(player, "player")
        player.last_award = context.now
        context.say(giver, " awards ", player, " a Benny from the bank.")


class AwardEveryone(Command[Campaign]):
    label = "Give everyone a Benny"

    def apply(self, state: Campaign, context: MoveContext) -> None:
        require(state.present, "Nobody is at the table.")
        for player in state.present:
            _hand_over(player, "everyone")
        context.say("Everyone gets a Benny.")


class Spend(Offer):
    """On anything that the GM allows."""

    label = "Spend a Benny"

    def check(self, state: Campaign) -> None:
        check_can_pay(state, state.character(self.who))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        self.check(state)
        character = state.character(self.who)
        pay(state, character)
        tell_numbers(context, character, " spends a Benny.")


class SetBennies(Command[Campaign]):
    """A count put right by hand, which is no award. `who` is None for the GM's own pile."""

    label = "Change a pile"
    who: str | None
    bennies: int

    def apply(self, state: Campaign, context: MoveContext) -> None:
        require(self.bennies == capped(self.bennies), _RANGE)
        news = f" now has {count(self.bennies, 'Benny', 'Bennies')}."
        if self.who is None:
            state.gm_bennies = self.bennies
            context.whisper("The GM", news)
            return
        character = state.character(self.who)
        require(character.wild_card, "An Extra has no Bennies of its own, and spends the GM's.")
        character.bennies = self.bennies
        tell_numbers(context, character, news)


class SetRules(Command[Campaign]):
    label = "Change the house rules"
    rules: Rules

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.rules = self.rules


class NewNight(Command[Campaign]):
    """Every pile starts afresh. Wounds, and a fight that was left unfinished, carry over."""

    label = "New night"

    def apply(self, state: Campaign, context: MoveContext) -> None:
        require(state.players, "Nobody is at the table.")
        rules = state.rules
        for player in state.players:
            for reason, number in player.tonight.items():
                player.earlier[reason] = player.earlier.get(reason, 0) + number
            player.earlier_nights += bool(player.tonight) or not player.away
            player.tonight, player.passed_over, player.bennies = {}, 0, rules.per_player
        for foe in state.foes:
            foe.bennies = rules.per_wild_card if foe.wild_card else 0
        state.gm_bennies = capped(rules.gm_per_player * len(state.present))
        state.night, state.night_began, state.recent = state.night + 1, context.now, []
        state.clear_rolls()
        context.say(f"Night {state.night} begins, with {count(rules.per_player, 'Benny', 'Bennies')} each.")
