"""A round's timer: its end, more time, and the time that an outage took."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from common import locks
from common.errors import RefusedError
from games.clocks.set_back import SetBack
from games.models import Game
from games.play.services import organising
from games.store import StoredGame
from tournaments.models import Round, Tournament
from tournaments.services import changes, rounds


def call_last_lap(played: Round, now: datetime) -> None:
    """Start the last lap at each table that is still playing. Each is a transaction, to keep the order of locks."""
    for game_id in list(_running_games(played.tournament_id).filter(last_turn=None).values_list("id", flat=True)):
        with transaction.atomic():
            stored = StoredGame.lock(game_id)
            # More time is given with the games locked, so this reads the deadline that holds.
            if Round.objects.filter(fixtures__game=game_id, deadline__lte=now).exists():
                organising.call_last_lap(stored)


@transaction.atomic
def extend(tournament_id: UUID, by: timedelta, now: datetime) -> Round:
    """Give the running round more time, from now if its time is up. A last lap that has begun is called off.

    It locks games, so call it before locking the tournament. The round's `tournament` is then the locked row.
    """
    games = locks.lock(_running_games(tournament_id))
    tournament = changes.lock(tournament_id)
    played = tournament.rounds.filter(finished_at=None).first()
    if played is None or not tournament.is_running:
        raise RefusedError(_("No round is being played."))
    _move_deadline(played, max(played.deadline, now) + by)
    for game in games:
        if game.last_turn is not None:
            organising.lift_last_lap(StoredGame.lock(game.id))
    changes.publish(tournament)
    return played


def give_back(since: datetime, until: datetime) -> None:
    """Give rounds, and the breaks between them, the time during which the site was down."""
    for tournament in locks.lock(Tournament.objects.filter(stage=Tournament.Stage.RUNNING).order_by("id")):
        played = tournament.rounds.latest("number")
        lost = until - max(since, played.finished_at or played.started_at)
        if lost <= timedelta():
            continue
        if not played.is_over and played.deadline > since:
            played.deadline += lost
            played.save(update_fields=["deadline"])
        if tournament.wake_at and tournament.wake_at > since:
            tournament.wake_at += lost
        changes.publish(tournament)


def follow_clock_back(change: SetBack) -> None:
    """Leave rounds, and the breaks between them, with the time that they had before the system clock was set back."""
    for tournament in locks.lock(Tournament.objects.filter(stage=Tournament.Stage.RUNNING).order_by("id")):
        played = tournament.rounds.latest("number")
        began = played.finished_at or played.started_at
        # A round whose time is up is still looked at, and `wake_at` then shows which clock it is by.
        due = max(played.deadline, tournament.wake_at or played.deadline)
        usual = tournament.round_time
        if played.is_over:
            due, usual = tournament.wake_at or began, rounds.BREAK
        if change.is_by_old_clock(began, due, due - began - usual):
            tournament.wake_at = tournament.wake_at and change.moved(tournament.wake_at, began)
            if not played.is_over:
                played.deadline = change.moved(played.deadline, began)
        played.started_at = change.beginning(played.started_at)
        played.finished_at = played.finished_at and change.beginning(played.finished_at)
        played.save(update_fields=["deadline", "started_at", "finished_at"])
        changes.publish(tournament)


def _running_games(tournament_id: UUID) -> QuerySet[Game]:
    """Through a subquery, so that locking them locks no row of a tournament."""
    ids = Round.objects.filter(tournament=tournament_id, finished_at=None).values("fixtures__game")
    return Game.objects.filter(id__in=ids, finished_at=None).order_by("id")


def _move_deadline(played: Round, deadline: datetime) -> None:
    """Something that is due before the old deadline, such as a reminder, stays due. The caller publishes."""
    tournament = played.tournament
    if tournament.wake_at is None or tournament.wake_at >= played.deadline:
        tournament.wake_at = deadline
    played.deadline = deadline
    played.save(update_fields=["deadline"])
