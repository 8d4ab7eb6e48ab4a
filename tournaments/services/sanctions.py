"""What an annulment, a suspension and a deleted account do to tournaments, running or finished."""

import re
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from accounts.models import User
from buraco.rules.sides import SIDES
from tournaments.models import Correction, Director, LogLine, Tournament
from tournaments.services import changes, corrections, line_up, log
from tournaments.services.rulings import LockedFixture


def annul(locked: LockedFixture, now: datetime) -> None:
    """Neither side scores, until a director gives the fixture another result."""
    log.write(locked.tournament, "annulled", None, now, fixture=locked.fixture)
    corrections.replace_result(locked, now, absent=SIDES)


def take_out_suspended(user: User, now: datetime) -> None:
    """Take the user out of every tournament. Calling it again during one suspension does no more."""
    until = User.objects.values_list("suspended_until", flat=True).get(id=user.id)
    for tournament_id in _tournaments_of(user):
        _take_out(tournament_id, user, "suspended", f"suspended/{user.id}/{until}", now)


def take_out_deleted(user: User, now: datetime) -> None:
    """The same, for an account that is being deleted."""
    Director.objects.filter(user=user).delete()
    Correction.objects.filter(proposed_by=user).delete()
    for tournament_id in _tournaments_of(user):
        _take_out(tournament_id, user, "deleted", f"deleted/{user.id}", now)


def forget_name(user: User, username: str) -> None:
    """Blank the name that the user had, where a director typed it in a reason. Call it as they are anonymised."""
    name = re.compile(rf"(?<!\w){re.escape(username)}(?!\w)", re.IGNORECASE)
    had_a_part = LogLine.objects.filter(Q(details__replaced__user=user.id) | Q(actor=user)).values_list("tournament")
    for tournament_id in sorted({*_tournaments_of(user), *(each for (each,) in had_a_part)}):
        tournament = changes.lock(tournament_id)
        pending = Correction.objects.filter(fixture__round__tournament=tournament)
        rows: list[LogLine | Correction] = [*tournament.log.exclude(reason=""), *pending]
        for row in rows:
            if name.search(row.reason):
                row.reason = name.sub("…", row.reason)
                row.save(update_fields=["reason"])
        changes.publish(tournament)


def _tournaments_of(user: User) -> list[UUID]:
    return list(Tournament.objects.filter(players__user=user).values_list("id", flat=True).distinct())


@transaction.atomic
def _take_out(tournament_id: UUID, user: User, kind: str, key: str, now: datetime) -> None:
    """Before the start they leave their entry. After it the entry is withdrawn, and its results stand.

    A table that is playing is left to end by its own rules, under which a computer helps a partner to finish.
    """
    tournament = changes.lock(tournament_id)
    if tournament.log.filter(details__key=key).exists():
        return
    line_up.drop_requests(tournament, Q(user=user))
    player = tournament.players.filter(user=user).select_related("entry").first()
    if player and player.entry.number is not None:
        entry = player.entry
        is_withdrawn_now = tournament.is_running and not entry.is_withdrawn
        if is_withdrawn_now:
            entry.withdrawn_at = now
            entry.save(update_fields=["withdrawn_at"])
        details = {"key": key, "replaced": {"user": user.id}, "withdrawn": is_withdrawn_now}
        log.write(tournament, kind, None, now, entry=entry, details=details)
    elif player and tournament.is_before_start:
        line_up.remove(tournament, player, now)
    changes.publish(tournament)
