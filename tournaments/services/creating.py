"""Creating a tournament, and changing or calling it off before it starts."""

from collections.abc import Mapping
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.locks import lock_player
from accounts.models import User
from common.errors import RefusedError
from tournaments import selectors
from tournaments.models import Tournament
from tournaments.permissions import check_director
from tournaments.services import changes, line_up, log

_LONGEST_START_KEY = 100


@transaction.atomic
def create(director: User, columns: Mapping[str, object], now: datetime, key: str = "") -> Tournament:
    """A second request with the same key gets the tournament that the first one made, if it has the same name."""
    check_director(lock_player(director))  # The second request waits here.
    start_key = f"{director.id}/{key}/{columns['name']}"[:_LONGEST_START_KEY] if key else ""
    if repeated := Tournament.objects.filter(start_key=start_key).exclude(start_key="").first():
        return repeated
    return Tournament.objects.create(**columns, created_by=director, created_at=now, start_key=start_key)


@transaction.atomic
def change(tournament_id: UUID, director: User, columns: Mapping[str, object], now: datetime) -> None:
    """Those who have entered are told of a new time, or that they now need a partner."""
    check_director(director)
    tournament = line_up.lock_before_start(tournament_id)
    before = (tournament.starts_at, tournament.entry_size)
    for name, value in columns.items():
        setattr(tournament, name, value)
    if tournament.entry_size == 1:
        _check_no_pairs(tournament)
        line_up.drop_requests(tournament, Q())
    if (tournament.starts_at, tournament.entry_size) != before:
        line_up.tell(tournament, selectors.entered_user_ids(tournament), now)
    changes.publish(tournament)


@transaction.atomic
def call_off(tournament_id: UUID, director: User, reason: str, now: datetime) -> None:
    check_director(director)
    if changes.lock(tournament_id).stage == Tournament.Stage.CALLED_OFF:
        return
    tournament = line_up.lock_before_start(tournament_id)
    tournament.stage = Tournament.Stage.CALLED_OFF
    tournament.finished_at = now
    tournament.wake_at = None
    line_up.drop_requests(tournament, Q())
    line_up.tell(tournament, selectors.entered_user_ids(tournament), now)
    log.write(tournament, "called-off", director, now, reason=reason)
    changes.publish(tournament)


def _check_no_pairs(tournament: Tournament) -> None:
    if tournament.players.filter(has_accepted=True).count() > tournament.entries.count():
        raise RefusedError(_("Pairs have already entered, so this cannot become a tournament for single players."))
