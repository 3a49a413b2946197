"""Fate Points: every one that moves goes through here, and is logged with its reason."""

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import clean_name, clean_text, count
from royaltable.errors import Refused
from royaltable.games.fate.cast import Actor, Aspect, Character
from royaltable.games.fate.commands.aspects import aspect_text, discard, reveal
from royaltable.games.fate.state import Campaign, Compel, Detail, Move
from royaltable.games.fate.terms import TROUBLE, bounded

QUIET_SCENES = 2
"""A trouble that has not come up for this many scenes is worth a nudge."""


def pay(character: Character, change: int, reason: str, context: MoveContext) -> None:
    require(character.points + change >= 0, f"{character.called} has no Fate Point to spend.")
    character.points += change
    context.say(character, _moved(change, reason, character.points))


def pay_from_purse(
    state: Campaign, actor: Actor | None, change: int, reason: str, context: MoveContext
) -> None:
    """A player character has points of their own. Everyone else shares the GM's pool."""
    if isinstance(actor, Character):
        pay(actor, change, reason, context)
        return
    require(state.pool + change >= 0, "The GM's pool is empty.")
    state.pool += change
    context.say("The GM" + _moved(change, reason, state.pool))


def _moved(change: int, reason: str, now: int) -> str:
    return (
        f" {'gains' if change > 0 else 'spends'} {count(abs(change), 'Fate Point')} {reason}, and has {now}."
    )


def quiet_troubles(state: Campaign) -> list[tuple[Character, int]]:
    """Whose trouble has not come up lately, and for how many scenes, the longest wait first."""
    waits = [(player, state.scenes_played - player.troubled) for player in state.players]
    return sorted((wait for wait in waits if wait[1] >= QUIET_SCENES), key=lambda wait: -wait[1])


def _open_compel(state: Campaign) -> Compel:
    if state.compel is None:
        raise Refused("No compel is on offer.")
    return state.compel


def _payer(state: Campaign, compel: Compel) -> Character | None:
    """The player whose point is on offer, or None if it comes from the bank."""
    if compel.by in (None, compel.who):
        require(state.actor(compel.who).camp == "players", "Say which player compels the opposition.")
        return None
    payer = state.player(compel.by)
    require(payer.points, f"{payer.called} has no Fate Point to offer.")
    return payer


class AdjustPoints(Move):
    label = "Correct Fate Points"
    who: str | None
    """None for the GM's pool."""
    by: int

    def apply(self, state: Campaign, context: MoveContext) -> None:
        require(state.night, "Begin play first.")
        require(self.by, "Say how many points move.")
        player = state.player(self.who) if self.who else None
        pay_from_purse(state, player, bounded(self.by), "by the GM's ruling", context)


class OfferCompel(Move):
    label = "Offer a compel"
    who: str
    aspect: str
    by: str | None = None

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor, (_, aspect) = state.on_stage(self.who), state.aspect_in_play(self.aspect)
        require(not aspect.boost, "A boost is too fleeting to compel.")
        reveal(aspect, context)
        trouble = aspect is actor.aspects[TROUBLE]
        state.compel = Compel(who=actor.id, aspect=aspect.text, trouble=trouble, by=self.by)
        _payer(state, state.compel)


class SetProposer(Move):
    label = "Say who compels"
    by: str | None

    def apply(self, state: Campaign, context: MoveContext) -> None:
        compel = _open_compel(state)
        compel.by = self.by
        _payer(state, compel)


class AnswerCompel(Move):
    label = "Answer a compel"
    accept: bool
    complication: str = ""

    def apply(self, state: Campaign, context: MoveContext) -> None:
        compel = _open_compel(state)
        actor = state.actor(compel.who)
        complication = clean_text(self.complication, "A complication", 200)
        what = f"a compel on “{compel.aspect}”" + (f" ({complication})" if complication else "")
        if self.accept:
            if payer := _payer(state, compel):
                pay(payer, -1, f"to offer {what}", context)
            pay_from_purse(state, actor, 1, f"for accepting {what}", context)
        else:
            purse = actor.points if isinstance(actor, Character) else state.pool
            require(purse, f"With no Fate Points, {actor.called} cannot refuse.")
            pay_from_purse(state, actor, -1, f"to refuse {what}", context)
        if compel.trouble and isinstance(actor, Character):
            actor.troubled = state.scenes_played
        state.compel = None


class WithdrawCompel(Move):
    label = "Withdraw a compel"

    def apply(self, state: Campaign, context: MoveContext) -> None:
        _open_compel(state)
        state.compel = None


class DeclareDetail(Move):
    label = "Declare a story detail"
    who: str
    text: str
    as_aspect: bool = False

    def apply(self, state: Campaign, context: MoveContext) -> None:
        require(state.night, "Begin play first.")
        text = aspect_text(self.text) if self.as_aspect else clean_name(self.text, "A detail", 200)
        pay(state.player(self.who), -1, f"to declare “{text}”", context)
        state.detail = Detail(who=self.who, text=text)
        if self.as_aspect:
            state.detail.aspect = context.new_id("a")
            state.scene.aspects.append(Aspect(id=state.detail.aspect, text=text))


class VetoDetail(Move):
    label = "Veto a story detail"

    def apply(self, state: Campaign, context: MoveContext) -> None:
        detail = state.detail
        if detail is None:
            raise Refused("No story detail has been declared in this scene.")
        pay(state.player(detail.who), 1, f"back, as the GM vetoes “{detail.text}”", context)
        if detail.aspect:
            discard(state, detail.aspect)
        state.detail = None
