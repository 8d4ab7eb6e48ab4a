"""Deleting what nobody can come back to."""

from datetime import datetime

from django.contrib.sessions.models import Session
from django.db import transaction

from accounts import guests
from games.models import Game

_MOST_PER_RUN = 200


def forget_absent_guests(now: datetime) -> None:
    """Guests play only against the computer, so their games go with them."""
    for guest_id in guests.long_absent(now).values_list("id", flat=True)[:_MOST_PER_RUN]:
        with transaction.atomic():
            if guest := guests.long_absent(now).select_for_update().filter(id=guest_id).first():
                Game.objects.filter(seats__user=guest).delete()
                guest.delete()
    Session.objects.filter(expire_date__lt=now).delete()
