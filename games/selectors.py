"""Queries about games that pages share."""

from django.db.models import F, QuerySet

from accounts.models import User
from games.models import Game


def waiting_turns(user: User) -> QuerySet[Game]:
    """The games in which a clock is running against the user, most urgent first."""
    return Game.objects.filter(seats__user=user, seats__number=F("turn"), deadline__isnull=False).order_by("deadline")


def games_to_watch() -> QuerySet[Game]:
    return Game.objects.filter(is_public=True, finished_at=None).prefetch_related("seats__user").order_by("-created_at")
