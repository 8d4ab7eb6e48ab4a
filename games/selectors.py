"""Queries about games that pages share."""

from django.db.models import F, QuerySet

from accounts.models import User
from games.models import Game, Seat


def waiting_turns(user: User) -> QuerySet[Game]:
    """The games in which a clock is running against the user, most urgent first."""
    return Game.objects.filter(seats__user=user, seats__number=F("turn"), deadline__isnull=False).order_by("deadline")


def games_to_watch() -> QuerySet[Game]:
    return Game.objects.filter(is_public=True, finished_at=None).prefetch_related("seats__user").order_by("-created_at")


def running_seats(user: User) -> QuerySet[Seat]:
    """The user's seats in games that they are still playing, with the nearest deadline first."""
    in_play = _seats_with_games(user).filter(game__finished_at=None, left_at=None)
    return in_play.order_by(F("game__deadline").asc(nulls_last=True), "-game__moved_at")


def past_seats(user: User) -> QuerySet[Seat]:
    """The user's seats in games that are over or that they have left, latest first."""
    return _seats_with_games(user).exclude(game__finished_at=None, left_at=None).order_by("-game__moved_at")


def _seats_with_games(user: User) -> QuerySet[Seat]:
    return user.seats.select_related("game").prefetch_related("game__seats__user")
