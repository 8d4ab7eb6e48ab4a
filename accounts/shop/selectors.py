"""Reads of presents."""

from datetime import datetime

from django.db.models import QuerySet

from accounts.models import User
from accounts.shop.models import Present


def waiting_presents(user: User, now: datetime) -> QuerySet[Present]:
    return user.presents_received.filter(status=Present.Status.WAITING, expires_at__gt=now)
