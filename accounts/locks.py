"""Row locks on users, so that each does one thing at a time. Take them before any table, game or wallet."""

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from common import locks
from common.errors import RefusedError


def lock_users(*user_ids: int) -> list[User]:
    """Lock the users, and return fresh copies in the order asked for.

    They are locked by ascending id, so that two calls cannot deadlock.
    """
    users = User.objects.filter(id__in=user_ids).order_by("id")
    locked = {user.id: user for user in locks.lock(users, no_key=True)}
    if locked.keys() != set(user_ids):
        raise RefusedError(_("This account has been closed."))
    return [locked[user_id] for user_id in user_ids]


def lock_player(user: User) -> User:
    """Lock the user and return a fresh copy, or refuse if the account is closed or suspended."""
    [locked] = lock_users(user.id)
    check_active(locked)
    return locked


def check_active(user: User) -> None:
    if not user.is_active:
        raise RefusedError(_("This account has been closed."))
    if user.is_suspended(timezone.now()):
        raise RefusedError(_("This account is suspended."))
