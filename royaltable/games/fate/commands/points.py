"""Fate Points: every one that moves goes through here, and is logged with its reason."""

from collections.abc import Collection

from royaltable.core.log import HOST
from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import PROSE_LIMIT, clean_name, clean_text
from royaltable.errors import Refused
from royaltable.games.fate.cast import Actor, Aspect, Character, Foe
from royaltable.games.fate.commands.aspects import aspect_text, discard, reveal
from royaltable.games.fate.matters import Compel, Detail
from royaltable.games.fate.state import Campaign, Move
from royaltable.games.fate.terms import TROUBLE, check_bounds, fate_points, quoted
from royaltable.messages import Argument, msg

QUIET_SCENES = 2
"""A trouble that has not come up for this many scenes is worth a nudge."""
THE_GM = msg("The GM")


def purse(state: Campaign, actor: Actor | None) -> int:
    """A player character has points of their own. Everyone else shares the GM's pool."""
    return actor.points if isinstance(actor, Character) else state.pool


def check_purse(state: Campaign, actor: Actor | None, cost: int = 1) -> None:
    if purse(state, actor) >= cost:
        return
    if isinstance(actor, Character):
        raise Refused(msg("{name} has no Fate Point to spend.", name=actor))
    raise Refused(msg("The GM's pool is empty."))


def pay(state: Campaign, actor: Actor | None, change: int) -> dict[str, Argument]:
    """Move points, and give the slots {name}, {points} and {left} for the line that says why."""
    name: Argument = THE_GM
    if isinstance(actor, Character):
        actor.points += change
        name = actor
    else:
        state.pool += change
    return {"name": name, "points": fate_points(abs(change)), "left": purse(state, actor)}


def quiet_troubles(state: Campaign) -> list[tuple[Character, int]]:
    """Whose trouble has not come up lately, and for how many scenes, the longest wait first."""
    waits = [(player, state.scenes_played - player.troubled) for player in state.players]
    return sorted((wait for wait in waits if wait[1] >= QUIET_SCENES), key=lambda wait: -wait[1])


def _payer(state: Campaign, character: str, by: str | None) -> Character | None:
    """The player whose point is on offer, or None if it comes from the bank."""
    return None if by is None or by == character else state.player(by)


def _check_payer(state: Campaign, character: str, by: str | None) -> None:
    if payer := _payer(state, character, by):
        require(payer.points, msg("{name} has no Fate Point to offer.", name=payer))
    else:
        require(state.played_by(character), msg("Say which player compels the opposition."))


def _complication(text: str) -> str:
    return clean_text(text, msg("A complication"), PROSE_LIMIT)


class AdjustPoints(Move):
    label = msg("Correct Fate Points")
    player: str | None
    """None for the GM's pool."""
    by: int

    def check(self, state: Campaign) -> None:
        state.require_playing()
        require(self.by, msg("Say how many points move."))
        check_bounds(self.by)
        check_purse(state, self._holder(state), -self.by)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        paid = pay(state, self._holder(state), self.by)
        if self.by > 0:
            line = msg("{name} gained {points} by the GM's ruling, and has {left}.", **paid)
        else:
            line = msg("{name} spent {points} by the GM's ruling, and has {left}.", **paid)
        context.say(line, story=False)

    def _holder(self, state: Campaign) -> Character | None:
        return state.player(self.player) if self.player else None


class OfferCompel(Move):
    """It takes the place of any other that waits for the same character."""

    label = msg("Offer a compel")
    character: str
    aspect: str
    by: str | None = None
    complication: str = ""

    def actors(self, state: Campaign) -> Collection[str]:
        free = {actor.id for actor in state.present} - {compel.character for compel in state.compels}
        return state.played_by(self.by) if self.character in free and state.is_public(self.aspect) else ()

    def check(self, state: Campaign) -> None:
        state.on_stage(self.character)
        require(not state.aspect_in_play(self.aspect)[1].boost, msg("A boost is too fleeting to compel."))
        _check_payer(state, self.character, self.by)
        _complication(self.complication)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor, (_, aspect) = state.actor(self.character), state.aspect_in_play(self.aspect)
        reveal(state, aspect, context)
        compel = Compel(
            id=context.new_id("c"),
            character=actor.id,
            aspect=aspect.text,
            trouble=aspect is actor.aspects[TROUBLE],
            by=self.by,
            proposed=context.by != HOST,
            complication=_complication(self.complication),
        )
        state.compels = [*(other for other in state.compels if other.character != actor.id), compel]


class ApproveCompel(Move):
    label = msg("Agree to a compel")
    compel: str

    def check(self, state: Campaign) -> None:
        state.open_compel(self.compel)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.open_compel(self.compel).proposed = False


class SetProposer(Move):
    label = msg("Say who compels")
    compel: str
    by: str | None

    def check(self, state: Campaign) -> None:
        _check_payer(state, state.open_compel(self.compel).character, self.by)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.open_compel(self.compel).by = self.by


class AnswerCompel(Move):
    label = msg("Answer a compel")
    compel: str
    accept: bool
    complication: str = ""

    def actors(self, state: Campaign) -> Collection[str]:
        offered = (c.character for c in state.compels if c.id == self.compel and not c.proposed)
        return state.played_by(next(offered, None))

    def check(self, state: Campaign) -> None:
        compel = state.open_compel(self.compel)
        _complication(self.complication)
        if self.accept:
            _check_payer(state, compel.character, compel.by)
        else:
            actor = state.actor(compel.character)
            require(purse(state, actor), msg("With no Fate Points, {name} cannot refuse.", name=actor))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        compel = state.open_compel(self.compel)
        actor, on = state.actor(compel.character), quoted(compel.aspect)
        if complication := _complication(self.complication) or compel.complication:
            on = msg("{aspect} ({complication})", aspect=on, complication=complication)
        if self.accept and (payer := _payer(state, compel.character, compel.by)):
            paid = pay(state, payer, -1)
            context.say(
                msg("{name} spent {points} to offer a compel on {aspect}, and has {left}.", aspect=on, **paid)
            )
        paid = pay(state, actor, 1 if self.accept else -1) | {"aspect": on}
        if self.accept:
            state.pool_earned += isinstance(actor, Foe)
            state.record(msg("{name} gave in to {aspect}.", name=actor, aspect=on))
            context.say(
                msg("{name} gained {points} for accepting a compel on {aspect}, and has {left}.", **paid)
            )
        else:
            context.say(msg("{name} spent {points} to refuse a compel on {aspect}, and has {left}.", **paid))
        if compel.trouble and isinstance(actor, Character):
            actor.troubled = state.scenes_played
        state.compels.remove(compel)


class WithdrawCompel(Move):
    label = msg("Withdraw a compel")
    compel: str

    def actors(self, state: Campaign) -> Collection[str]:
        return [compel.by for compel in state.compels if compel.id == self.compel and compel.by]

    def check(self, state: Campaign) -> None:
        state.open_compel(self.compel)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.compels.remove(state.open_compel(self.compel))


class DeclareDetail(Move):
    label = msg("Declare a story detail")
    player: str
    text: str
    as_aspect: bool = False

    def actors(self, state: Campaign) -> Collection[str]:
        return state.played_by(self.player)

    def check(self, state: Campaign) -> None:
        state.require_playing()
        self._text()
        check_purse(state, state.player(self.player))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        text, paid = self._text(), pay(state, state.player(self.player), -1)
        context.say(msg("{name} spent {points} to declare “{detail}”, and has {left}.", detail=text, **paid))
        aspect = context.new_id("a") if self.as_aspect else None
        state.details.append(Detail(id=context.new_id("d"), player=self.player, text=text, aspect=aspect))
        if aspect:
            state.scene.aspects.append(Aspect(id=aspect, text=text))

    def _text(self) -> str:
        return (
            aspect_text(self.text) if self.as_aspect else clean_name(self.text, msg("A detail"), PROSE_LIMIT)
        )


def allow(state: Campaign, detail: Detail) -> None:
    state.record(msg("{name} declared “{detail}”.", name=state.player(detail.player), detail=detail.text))
    state.details.remove(detail)


class _DetailMove(Move):
    detail: str

    def check(self, state: Campaign) -> None:
        self._detail(state)

    def _detail(self, state: Campaign) -> Detail:
        require(state.details, msg("No story detail has been declared in this scene."))
        return find(state.details, self.detail, msg("That story detail has been settled."))


class AllowDetail(_DetailMove):
    label = msg("Allow a story detail")

    def apply(self, state: Campaign, context: MoveContext) -> None:
        allow(state, self._detail(state))


class VetoDetail(_DetailMove):
    label = msg("Veto a story detail")

    def apply(self, state: Campaign, context: MoveContext) -> None:
        detail = self._detail(state)
        paid = pay(state, state.player(detail.player), 1) | {"detail": detail.text}
        context.say(msg("{name} gained {points} back, as the GM vetoed “{detail}”, and has {left}.", **paid))
        if detail.aspect:
            discard(state, detail.aspect)
        state.details.remove(detail)
