"""The yearly allowance of vacation days. What a vacation does to clocks is the games' business."""

from datetime import datetime, timedelta
from math import ceil

from accounts.models import User

DAYS_A_YEAR = 14


def days_left(user: User, now: datetime) -> int:
    """A vacation counts in the year in which it began, and a day that was begun counts whole."""
    new_year = datetime(now.astimezone(user.zone).year, 1, 1, tzinfo=user.zone)
    taken = user.vacations.filter(starts_at__gte=new_year)
    return DAYS_A_YEAR - sum(ceil((each.ends_at - each.starts_at) / timedelta(days=1)) for each in taken)
