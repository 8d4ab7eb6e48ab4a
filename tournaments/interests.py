"""Where a director is also a player, and so may not rule alone."""

from datetime import datetime, timedelta

from accounts.models import User
from games.models import Move
from tournaments.models import Fixture, Scorecard, Tournament

# How long a playing director waits for their opponents before they count as absent.
GRACE = timedelta(minutes=10)


def own_entries(user: User, tournament: Tournament) -> set[int]:
    """The ids of those that the user plays in or has played in. Handing a seat to a substitute does not end that."""
    playing = tournament.players.filter(user=user).exclude(entry__number=None)
    replaced = tournament.log.filter(kind="substitute", details__replaced__user=user.id)
    return {*playing.values_list("entry", flat=True), *replaced.values_list("entry", flat=True)}


def own_side(user: User, fixture: Fixture) -> int | None:
    own = own_entries(user, fixture.round.tournament)
    return next((side for side, entry_id in enumerate(fixture.entry_ids) if entry_id in own), None)


def has_stayed_away(fixture: Fixture, side: int, now: datetime) -> bool:
    """Whether the site has seen nothing of the side at an unfinished table, well after the round began.

    In a league, only the deadline can say so.
    """
    played = fixture.round
    if fixture.is_over or played.tournament.is_league or now < played.started_at + GRACE:
        return False
    if fixture.game is None:
        return not Scorecard.objects.filter(fixture=fixture).exists()
    seats = [seat for seat in fixture.game.seats.all() if seat.side == side]
    people = [seat.number for seat in seats if seat.is_person]
    has_played = Move.objects.filter(deal__game=fixture.game, seat__in=people, is_automatic=False).exists()
    return not has_played and all(seat.misses_in_a_row for seat in seats)
