"""Queries about the daily deal and reviews."""

from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Count, F, Q, QuerySet, Window
from django.db.models.functions import Rank

from accounts.friends.selectors import friends_of
from accounts.models import User
from games.models import Attempt, Daily, Deal, Review, Seat

_EARLIER_DAYS = 7


class DailyStanding(NamedTuple):
    place: int
    players: int


def daily_on(day: date) -> Daily | None:
    """None until someone has played that day's deal."""
    return Daily.objects.filter(day=day).first()


def dailies_before(day: date) -> QuerySet[Daily]:
    """The last few, latest first."""
    return Daily.objects.filter(day__lt=day).order_by("-day")[:_EARLIER_DAYS]


def attempt_of(user: User, day: date) -> Attempt | None:
    return user.attempts.filter(daily=day).select_related("game").first()


def ranked_attempts(day: date, among_friends_of: User | None) -> QuerySet[Attempt]:
    """The day's results, best first, each with a `place`. Equal results share one."""
    results = _results_of(day).select_related("user")
    if among_friends_of:
        results = results.filter(Q(user=among_friends_of) | Q(user__in=friends_of(among_friends_of.id)))
    return results.annotate(place=Window(Rank(), order_by=-F("margin"))).order_by("place", "id")


def standing_of(attempt: Attempt) -> DailyStanding | None:
    """None for an attempt that was not played out on its day."""
    if attempt.margin is None:
        return None
    counts = _results_of(attempt.daily_id).aggregate(
        better=Count("id", filter=Q(margin__gt=attempt.margin)), players=Count("id")
    )
    return DailyStanding(place=counts["better"] + 1, players=counts["players"])


def streak_of(user: User, today: date) -> int:
    """How many days in a row the user has played out. Today can still be played, so it does not break the streak."""
    played = user.attempts.exclude(margin=None).filter(daily__lte=today)
    latest_first = played.order_by("-daily").values_list("daily", flat=True)
    streak = 0
    expected = today
    for day in latest_first.iterator():
        may_skip_today = streak == 0 and day == today - timedelta(days=1)
        if day != expected and not may_skip_today:
            break
        streak += 1
        expected = day - timedelta(days=1)
    return streak


def review_of(deal: Deal, seat: Seat) -> Review | None:
    return deal.reviews.filter(seat=seat.number).first()


def _results_of(day: date) -> QuerySet[Attempt]:
    return Attempt.objects.filter(daily=day, margin__isnull=False)
