"""What becomes of a guest's games. Guests play only against the computer."""

from datetime import datetime

from django.contrib.sessions.models import Session
from django.db import transaction

from accounts import guests
from accounts.models import User
from games.models import Game
from games.options import change_options

_MOST_PER_RUN = 200


@transaction.atomic
def adopt(guest_id: int, account: User) -> None:
    """Give a guest's games, puzzles and table options to the account that they have signed up or in to."""
    if guest := User.objects.select_for_update().filter(id=guest_id, is_guest=True).first():
        guest.seats.update(user=account)
        guest.puzzles.update(user=account)
        change_options(account, **guest.table_options | account.table_options)
        guest.delete()


def forget_absent_guests(now: datetime) -> None:
    for guest_id in guests.long_absent(now).values_list("id", flat=True)[:_MOST_PER_RUN]:
        with transaction.atomic():
            if guest := guests.long_absent(now).select_for_update().filter(id=guest_id).first():
                Game.objects.filter(seats__user=guest).delete()
                guest.delete()
    Session.objects.filter(expire_date__lt=now).delete()
