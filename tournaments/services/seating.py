"""Seating the players of a fixture at a game on the site."""

from collections.abc import Collection, Sequence
from datetime import datetime
from itertools import chain

from django.utils.translation import gettext as _

from accounts.friends.selectors import connected
from accounts.inbox.services import notify
from accounts.models import User
from common.errors import RefusedError
from games.choices import MISSES_IN_A_ROW, STAND_IN
from games.kinds import GameKind
from games.models import Game, Seat
from games.play.services import dealing, organising, starting
from games.rule_sets.chosen import rules_of
from tournaments import table_notices
from tournaments.models import Fixture, Player, Round


def absent_sides(fixture: Fixture, now: datetime) -> list[int]:
    """The sides that cannot play: they have withdrawn or, on the site, have nobody who can take a seat."""
    needs_account = not fixture.round.tournament.is_in_clubhouse
    return [
        side
        for side, entry in enumerate(fixture.entries)
        if entry.is_withdrawn or (needs_account and not any(_is_expected(each, now) for each in entry.players.all()))
    ]


def seat_evening(played: Round, fixtures: Sequence[Fixture], now: datetime) -> None:
    """Deal at each table. Open pages hear of their table at once, and those with none open get a notice."""
    _check_cards_are_new(played, fixtures, now)
    last_round = Seat.objects.filter(
        game__fixture__round__tournament=played.tournament_id, game__fixture__round__number=played.number - 1
    )
    vanished = set(last_round.filter(has_timed_out=True).values_list("user", flat=True))
    here = set(connected(now).values_list("user", flat=True))
    for fixture in fixtures:
        game = open_table(fixture, now, vanished)
        away = [user.id for user in _people_at(fixture, now) if user.id not in here]
        notify(away, table_notices.TABLE_READY, game.id, now)


def open_table(fixture: Fixture, now: datetime, vanished: Collection[int | None] = ()) -> Game:
    """Start the fixture's game, with its first entry on side 0. A computer sits in for a player who cannot.

    The table waits only one turn for the `vanished`, who stopped playing in the last round.
    """
    tournament = fixture.round.tournament
    seats = [_seat_for(player, now) for player in _players_around(fixture)]
    for seat in seats:
        if seat.user_id in vanished:
            seat.misses_in_a_row = MISSES_IN_A_ROW - 1
    deck = fixture.round.deck
    game = Game(
        kind=GameKind.DUPLICATE if deck else GameKind.ORGANISED,
        length=tournament.deals,
        clock=tournament.clock,
        **rules_of(tournament).columns,
    )
    if deck:
        starting.begin_on_shared_deck(game, seats, deck, now)
    else:
        starting.begin(game, seats, dealing.new_pledge(), now)
    fixture.game = game
    fixture.save(update_fields=["game"])
    return game


def can_play(user: User, now: datetime) -> bool:
    return user.is_active and not user.is_suspended(now)


def _check_cards_are_new(played: Round, fixtures: Sequence[Fixture], now: datetime) -> None:
    """A late entry opens a table after the others, and one of its players may have been a substitute there."""
    earlier = played.deck.games.first() if played.deck else None
    if earlier is None:
        return
    for user in chain.from_iterable(_people_at(fixture, now) for fixture in fixtures):
        if organising.has_held_the_cards(user, earlier):
            message = _("%(name)s has already held this round’s cards, so cannot play them again.")
            raise RefusedError(message % {"name": user.display_name})


def _players_around(fixture: Fixture) -> list[Player]:
    """In the order of the seats, in which the sides alternate."""
    sides = [entry.players.all() for entry in fixture.entries]
    return list(chain.from_iterable(zip(*sides, strict=True)))


def _people_at(fixture: Fixture, now: datetime) -> list[User]:
    seats = (_seat_for(player, now) for player in _players_around(fixture))
    return [seat.user for seat in seats if seat.user and seat.is_person]


def _is_expected(player: Player, now: datetime) -> bool:
    return player.has_stand_in or (player.user is not None and can_play(player.user, now))


def _seat_for(player: Player, now: datetime) -> Seat:
    """An unsaved seat. A director's stand-in plays under the player's name, so that they can have the seat back."""
    if player.user is None or not can_play(player.user, now):
        return Seat(level=STAND_IN)
    if player.has_stand_in:
        return Seat(user=player.user, level=STAND_IN, left_at=now, was_removed=True)
    return Seat(user=player.user)
