"""Queries about the daily deal."""

from datetime import date, timedelta

from accounts.models import User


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
