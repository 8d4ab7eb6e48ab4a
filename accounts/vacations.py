"""The yearly allowance of vacation days. What a vacation does to clocks is the games' business."""

from datetime import datetime, timedelta
from math import ceil

from accounts.models import User

DAYS_A_YEAR = 14


def days_left(user: User, now: datetime) -> int:
    """This year's unused days. A vacation counts in the year in which it began, and part of a day counts whole."""
    new_year = datetime(now.astimezone(user.zone).year, 1, 1, tzinfo=user.zone)
    taken = user.vacations.filter(starts_at__gte=new_year)
    lengths = (vacation.ends_at - vacation.starts_at for vacation in taken)
    return DAYS_A_YEAR - sum(ceil(length / timedelta(days=1)) for length in lengths)
