"""Adding characters who were written somewhere else."""

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import (
    A_NAME,
    NAME_LIMIT,
    NOTES_LIMIT,
    PHRASE_LIMIT,
    PROSE_LIMIT,
    clean_name,
    clean_text,
    same_name,
    tidy,
    tidy_lines,
    unused_name,
)
from royaltable.games.fate.cast import Actor, Character, Consequence, Stunt
from royaltable.games.fate.commands.aspects import AN_ASPECT
from royaltable.games.fate.commands.cast import check_group
from royaltable.games.fate.commands.characters import MOST_CHARACTERS, new_character, welcome
from royaltable.games.fate.commands.dials import LONGEST_TRACK, MOST_TRACKS, check_dials, turn_dials
from royaltable.games.fate.commands.opposition import new_foe
from royaltable.games.fate.dials import Dials
from royaltable.games.fate.sheet import Sheet
from royaltable.games.fate.state import Campaign, Move, added
from royaltable.games.fate.terms import ASPECT_SLOTS, SHIFTS, approach_key, check_bounds, track_key
from royaltable.messages import msg

MOST_SHEETS = 200
MOST_STUNTS = 30


def _check(sheet: Sheet) -> None:
    name = clean_name(sheet.name)
    clean_text(sheet.player, A_NAME, NAME_LIMIT)
    require(
        len(sheet.aspects) <= ASPECT_SLOTS,
        msg("{name} has more than {most} aspects.", name=name, most=ASPECT_SLOTS),
    )
    require(
        len(sheet.stunts) <= MOST_STUNTS,
        msg("{name} has more than {most} stunts.", name=name, most=MOST_STUNTS),
    )
    require(
        len(sheet.stress) <= MOST_TRACKS * LONGEST_TRACK, msg("{name} has too many stress boxes.", name=name)
    )
    for text in (*sheet.aspects, *sheet.consequences.values()):
        clean_text(text, AN_ASPECT, PHRASE_LIMIT)
    for text in (sheet.description, sheet.good_at, sheet.bad_at):
        clean_text(text, msg("A description"), PROSE_LIMIT)
    clean_text(sheet.notes, msg("Notes"), NOTES_LIMIT, multiline=True)
    for approach, rating in sheet.approaches.items():
        clean_name(approach, msg("An approach"))
        check_bounds(rating)
    for stunt in sheet.stunts:
        clean_name(stunt.name, msg("A stunt's name"), PHRASE_LIMIT)
        clean_text(stunt.text, msg("A stunt"), PROSE_LIMIT)
    for box in sheet.stress:
        clean_text(box.track, msg("A track's name"), NAME_LIMIT)
        check_bounds(box.worth, 1)
    check_bounds(sheet.refresh or 0, 0)
    check_bounds(sheet.points or 0, 0)
    if sheet.mooks:
        check_group(sheet.mooks)


def _fill(state: Campaign, actor: Actor, sheet: Sheet, context: MoveContext) -> None:
    for aspect, text in zip(actor.aspects, sheet.aspects, strict=False):
        aspect.text = tidy(text)
    if sheet.approaches:
        actor.approaches = {approach_key(words): rating for words, rating in sheet.approaches.items()}
        actor.fit(state.dials)
    actor.stunts = [
        Stunt(
            id=context.new_id("t"),
            name=tidy(stunt.name),
            text=tidy(stunt.text),
            kind=stunt.kind,
            approaches=[approach_key(words) for words in stunt.approaches],
            actions=stunt.actions,
        )
        for stunt in sheet.stunts
    ]
    if sheet.stress:
        actor.stress = [box.model_copy(update={"track": track_key(box.track)}) for box in sheet.stress]
    elif not actor.is_mook:
        actor.stress = actor.boxes_by(state.dials)
    actor.consequences = [
        Consequence(id=context.new_id("a"), text=text, severity=severity, night=state.night)
        for severity in SHIFTS
        if (text := tidy(sheet.consequences.get(severity, "")))
    ]


def _blank_seat(state: Campaign, sheet: Sheet) -> Character | None:
    """Before play, a sheet goes to its own player, if they are seated and have written nothing."""
    name = tidy(sheet.player) or sheet.name
    for player in [] if state.night else state.players:
        begun = player.character or player.description or player.written or player.stunts
        if same_name(player.name, name) and not begun:
            return player
    return None


def _add_player(state: Campaign, sheet: Sheet, context: MoveContext) -> None:
    called, seated = tidy(sheet.name), _blank_seat(state, sheet)
    others = [player for player in state.players if player is not seated]
    name = unused_name(tidy(sheet.player) or called, (player.name for player in others))
    character = seated or new_character(state, name, context)
    _fill(state, character, sheet, context)
    called = unused_name(called, (player.called for player in others))
    character.character, character.description = called if called != name else "", tidy(sheet.description)
    character.ready = bool(character.written)
    refresh = max(1, character.refresh if sheet.refresh is None else sheet.refresh)
    character.base_refresh += refresh - character.refresh
    character.points = refresh if sheet.points is None else sheet.points
    if not seated:
        welcome(state, character, context)


def _add_member(state: Campaign, sheet: Sheet, context: MoveContext) -> None:
    name = unused_name(tidy(sheet.name), (member.name for member in state.cast))
    foe = new_foe(state, name, sheet.mooks, context)
    _fill(state, foe, sheet, context)
    for place, aspect in enumerate(foe.aspects):
        aspect.hidden = place in sheet.hidden
    foe.notes = tidy_lines(f"{sheet.description}\n\n{sheet.notes}")
    foe.good_at, foe.bad_at, foe.friendly = tidy(sheet.good_at), tidy(sheet.bad_at), sheet.friendly
    state.shelf = added(state.shelf, foe)


class AddSheets(Move):
    label = msg("Import characters")
    players: list[Sheet] = []
    cast: list[Sheet] = []
    dials: Dials | None = None
    """None leaves them as they are."""

    def check(self, state: Campaign) -> None:
        sheets, total = [*self.players, *self.cast], len(state.players) + len(self.players)
        require(sheets, msg("Choose a character to add."))
        require(len(sheets) <= MOST_SHEETS, msg("Add up to {most} characters at a time.", most=MOST_SHEETS))
        require(
            total <= MOST_CHARACTERS,
            msg(
                "The table seats {most} players, and that would make {total}.",
                most=MOST_CHARACTERS,
                total=total,
            ),
        )
        for sheet in sheets:
            _check(sheet)
        if self.dials:
            check_dials(state, self.dials)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        if self.dials:
            turn_dials(state, self.dials, context)
        for sheet in self.players:
            _add_player(state, sheet, context)
        for sheet in self.cast:
            _add_member(state, sheet, context)
