"""One person's tournaments: for their profile, and for the export of their data."""

from typing import Any

from django.db.models import Count, F, QuerySet

from accounts.models import User
from tournaments.models import LogLine, Player

MOST_ON_A_PROFILE = 10


def places_of(user: User) -> QuerySet[Player]:
    """The latest first. Each has the number of `entries` that were placed."""
    placed = user.tournament_players.filter(entry__place__isnull=False).select_related("entry", "tournament")
    counted = placed.annotate(entries=Count("tournament__entries__place"))
    return counted.order_by("-tournament__finished_at")[:MOST_ON_A_PROFILE]


def tournaments_of(user: User) -> dict[str, list[Any]]:
    entered = user.tournament_players.order_by("tournament__created_at").values(
        "tournament",
        "has_accepted",
        "is_checked_in",
        title=F("tournament__name"),
        withdrawn_at=F("entry__withdrawn_at"),
        place=F("entry__place"),
        vp=F("entry__vp"),
        mp=F("entry__mp"),
    )
    columns = ("tournament", "kind", "reason", "created_at")
    return {
        "tournaments": list(entered),
        "tournament_log_about_you": list(LogLine.objects.filter(entry__players__user=user).values(*columns)),
        "tournament_log_by_you": list(LogLine.objects.filter(actor=user).values(*columns)),
    }
