"""Remedies that arrive at the same moment."""

from datetime import timedelta
from functools import partial

from django.utils import timezone

from games.play.services import finishing
from tests.support.racing import at_once, real_transactions  # noqa: F401
from tests.support.tournaments import open_fixtures, start, tournament_of, users
from tournaments.models import Penalty
from tournaments.services import remedies
from tournaments.services.rulings import Ruling


def test_two_presses_at_once_have_one_effect():
    [director] = users(1, "Director")
    tournament = tournament_of(director, count=4)
    played = start(tournament)
    entry = tournament.entries.first()
    penalise = partial(remedies.penalise, Ruling(director, "Late", timezone.now(), "a"), tournament.id, entry.id, 2, 0)
    extend = partial(
        remedies.give_time, Ruling(director, "Slow", timezone.now(), "b"), tournament.id, timedelta(hours=1)
    )
    at_once(penalise, penalise, extend, extend)
    assert Penalty.objects.count() == 1
    assert tournament.rounds.get().deadline == played.deadline + timedelta(hours=1)


def test_a_withdrawal_that_meets_a_resignation_gives_one_walkover():
    [director] = users(1, "Director")
    tournament = tournament_of(director, count=4)
    start(tournament)
    fixture = open_fixtures(tournament)[0]
    at_once(
        partial(remedies.withdraw, Ruling(director, "Left", timezone.now()), tournament.id, fixture.first_id),
        partial(finishing.resign, fixture.game_id, fixture.first.players.get().user, timezone.now()),
    )
    fixture.refresh_from_db()
    assert fixture.absent == [0]
    assert fixture.first.is_withdrawn
