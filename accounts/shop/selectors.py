"""Reads of presents and of what a player owns."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime

from django.db.models import F, Q, QuerySet

from accounts.models import User
from accounts.shop.models import Present


def waiting_presents(user: User, now: datetime) -> QuerySet[Present]:
    """The presents that the user has yet to accept or decline."""
    return user.presents_received.filter(status=Present.Status.WAITING, expires_at__gt=now)


def past_presents(user: User, now: datetime) -> QuerySet[Present]:
    """All that the user has given or received, except those that wait for the user's answer."""
    return Present.objects.filter(Q(giver=user) | Q(receiver=user)).exclude(id__in=waiting_presents(user, now))


def newest_first(presents: QuerySet[Present]) -> QuerySet[Present]:
    """Order presents for a list, and fetch their items and people with them."""
    return presents.select_related("copy__item", "giver", "receiver").order_by("-id")


def receivers_paid_for(giver: User, transfer_ids: Iterable[int]) -> dict[int, User]:
    """Whom each of these payments bought a present for. A copy that was kept, and given away later, does not count."""
    bought = giver.presents_given.filter(copy__payment__in=transfer_ids, given_at=F("copy__payment__made_at"))
    return {present.copy.payment_id: present.receiver for present in bought.select_related("copy", "receiver")}


def copies_owned(user: User) -> Counter[str]:
    """How many copies of each item the user has, by its key. One that is on its way as a present does not count."""
    return Counter(user.possessions.at_hand().values_list("item", flat=True))
