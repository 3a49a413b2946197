"""Builds the views from the state, one public fact at a time."""

from royaltable.games.murder import narration, order
from royaltable.games.murder.commands.ending import points
from royaltable.games.murder.state import Deal, Evening, Guest, Round
from royaltable.games.murder.terms import WINNERS
from royaltable.games.murder.view import Chair, RoundStory, SeatView, Standing, Story, Suspicions, TableView


def seat_view(state: Evening, player: str) -> SeatView:
    deal = state.deal
    if deal and player in deal.open_notes:
        return SeatView(choices=list(deal.open_notes[player]))
    return SeatView(role=deal.role(player) if deal and deal.has_looked(player) else None)


def table_view(state: Evening) -> TableView:
    deal = state.deal
    game = deal.number if deal else state.games + 1
    view = TableView(
        setup=state.setup.model_copy(deep=True),
        chairs=[_chair(guest, deal) for guest in (map(state.guest, deal.seats) if deal else state.players)],
        present={guest.id: guest.name for guest in state.players},
        scrapped=state.scrapped,
        mishap=state.mishap,
        standings=_standings(state),
        game=game,
        corrections=state.corrections.get(game, 0),
    )
    if deal:
        _add_round(view, state, deal)
        view.ending, view.winner = deal.ending, WINNERS.get(deal.ending)
        view.wanted_role = deal.wanted_role
        if deal.phase == "over":
            view.story = _story(state, deal)
    return view


def _add_round(view: TableView, state: Evening, deal: Deal) -> None:
    now = deal.round
    view.phase, view.round, view.restless = deal.phase, len(deal.rounds), order.restless(state, deal)
    view.waiting, view.choices = order.waiting(state, deal), order.choices(state, deal)
    view.looked = [player for player in deal.living if deal.has_looked(player)]
    view.first_draw, view.notes_began, view.points = deal.first_draw, now.notes_began, points(deal)
    view.gun_holder, view.loaded, view.shot = deal.known_gun, order.loaded(state, deal), now.shot
    view.pile, view.named = order.pile(deal), now.named
    view.notes = [now.named if place == now.place else None for place in range(min(now.read, view.pile))]
    view.read_aloud = narration.to_read_aloud(state, deal)


def _chair(guest: Guest, deal: Deal | None) -> Chair:
    chair = Chair(id=guest.id, name=guest.name)
    if deal:
        chair.death, chair.left = deal.deaths.get(guest.id), guest.id in deal.left
        chair.second_looks = max(0, deal.looks.get(guest.id, 0) - 1)
        chair.fouls = deal.fouls.get(guest.id, 0)
        if guest.id == deal.known_gun or (deal.ending and guest.id in (deal.knife, deal.gun)):
            chair.role = deal.role(guest.id)
    return chair


def _standings(state: Evening) -> list[Standing]:
    played = sorted((guest for guest in state.everyone if guest.games), key=lambda guest: -guest.wins)
    wins = [guest.wins for guest in played]
    return [
        Standing(
            place=wins.index(g.wins) + 1,
            name=g.name,
            games=g.games,
            wins=g.wins,
            knives=g.knives,
            points=g.points,
        )
        for g in played
    ]


def _story(state: Evening, deal: Deal) -> Story:
    names: dict[str | None, str] = {guest.id: guest.name for guest in state.everyone}
    knife = deal.knife or ""

    def told(past: Round) -> RoundStory:
        return RoundStory(
            shooter=names.get(past.shooter),
            shot=names.get(past.shot),
            note=names.get(past.picks.get(knife, past.named)),
            written=knife in past.picks or past.outcome is not None,
            outcome=past.outcome,
        )

    def suspected(player: str) -> Suspicions:
        picks = [past.picks[player] for past in deal.rounds if player in past.picks]
        guesses = [past.guesses[player] for past in deal.rounds if player in past.guesses]
        return Suspicions(
            name=names[player],
            picks=[names.get(pick) for pick in picks],
            guesses=[names[guess] for guess in guesses],
            right=[*picks, *guesses].count(knife),
        )

    suspicions = [suspected(player) for player in deal.seats if player != knife]
    return Story(
        murderer=names[knife],
        gun_holder=names[deal.gun],
        points=points(deal),
        rounds=[told(past) for past in deal.rounds],
        suspicions=[each for each in suspicions if each.picks or each.guesses],
    )
