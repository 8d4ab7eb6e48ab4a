"""Guests: people who play without signing up."""

import secrets
from datetime import datetime

from django.conf import settings
from django.contrib import auth
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.models import User

_MOODS = ("Bold", "Bright", "Calm", "Clever", "Gentle", "Jolly", "Keen", "Lucky", "Merry", "Nimble", "Sunny", "Wise")
_ANIMALS = ("Badger", "Finch", "Fox", "Hare", "Heron", "Ibex", "Lynx", "Macaw", "Otter", "Owl", "Robin", "Toucan")


def player_for(request: HttpRequest) -> User:
    """The signed-in user, or a new guest who is signed in from now on."""
    if isinstance(request.user, User):
        return request.user
    guest = create_guest()
    auth.login(request, guest, backend="django.contrib.auth.backends.ModelBackend")
    return guest


def create_guest() -> User:
    """Make a guest with a name such as CalmOtter07."""
    for digits in range(2, 9):
        number = str(secrets.randbelow(10**digits)).zfill(digits)
        name = f"{secrets.choice(_MOODS)}{secrets.choice(_ANIMALS)}{number}"
        try:
            with transaction.atomic():
                return User.objects.create_user(name, is_guest=True)
        except IntegrityError:
            continue  # Taken; a longer number is less likely to be.
    raise RuntimeError("Could not find a free name for a guest")


def long_absent(now: datetime) -> QuerySet[User]:
    """The guests whose cookies have expired, so that they can never return."""
    return User.objects.filter(is_guest=True, last_seen__lt=now - settings.GUEST_LIFETIME)
