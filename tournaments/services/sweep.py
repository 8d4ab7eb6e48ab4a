"""What tournaments do by themselves. `Tournament.wake_at` says when."""

import logging
from datetime import datetime, timedelta

from django.db import transaction

from games.clocks.services import outages
from tournaments.models import Round, Tournament
from tournaments.services import changes, league_results, rounds, timer

logger = logging.getLogger(__name__)

# A round whose time is up is looked at this often, in case a late entry has opened another table.
_LOOK_AGAIN = timedelta(seconds=30)


def sweep(now: datetime) -> None:
    """Act on each tournament that is due. One that raises is logged, and tried again by the next sweep."""
    due = Tournament.objects.filter(stage=Tournament.Stage.RUNNING, wake_at__lte=now)
    if not due.exists():
        return
    outages.note_running(now)  # If the site has just come back, this moves the deadlines.
    for tournament in list(due):
        try:
            _wake(tournament, now)
        except Exception:
            logger.exception("Tournament %s could not go on", tournament.id)


def _wake(tournament: Tournament, now: datetime) -> None:
    played = tournament.rounds.latest("number")
    if played.is_over:
        _end_break(played, now)
    elif tournament.is_league:
        league_results.wake(played, now)
    else:
        if tournament.is_evening:
            timer.call_last_lap(played, now)
        _note_time_is_up(played, now)


@transaction.atomic
def _end_break(played: Round, now: datetime) -> None:
    """What was due may have been the deadline of a round that has just ended, so look again under the lock."""
    tournament = changes.lock(played.tournament_id)
    if tournament.is_running and tournament.wake_at and tournament.wake_at <= now:
        rounds.start_round(tournament.id, played.number + 1, None, now)


@transaction.atomic
def _note_time_is_up(played: Round, now: datetime) -> None:
    tournament = changes.lock(played.tournament_id)
    played.refresh_from_db()
    if played.is_over or played.deadline > now:
        return
    is_news = tournament.wake_at is not None and tournament.wake_at <= played.deadline
    tournament.wake_at = now + _LOOK_AGAIN if tournament.is_evening else None
    if is_news:
        changes.publish(tournament)
    else:
        tournament.save(update_fields=["wake_at"])
