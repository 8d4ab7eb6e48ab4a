"""Making, using and removing the links that sign someone in."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.keys import selectors, tokens
from accounts.keys.models import Link
from accounts.locks import lock_player, lock_users
from accounts.models import User
from common.errors import RefusedError

CARD_LIFETIME = timedelta(days=90)


@transaction.atomic
def issue_single_use_link(user: User, now: datetime) -> str:
    """Return the path of a link that signs the user in once. It replaces any earlier one, and cannot be read again."""
    token = _store(lock_player(user), Link.Kind.SINGLE_USE, now, expires_at=now + CARD_LIFETIME)
    return tokens.path_of(token)


@transaction.atomic
def issue_personal_link(user: User, now: datetime, *, replace: bool = False) -> str | None:
    """Return the token of a new personal link, or None if they have one and it is not to be replaced.

    A suspended player may have one, to read the moderators' answer and to come back afterwards.
    """
    [user] = lock_users(user.id)
    if not replace and selectors.personal_link_of(user):
        return None
    return _store(user, Link.Kind.PERSONAL, now, expires_at=None)


def remove_personal_link(user: User) -> None:
    user.links.filter(kind=Link.Kind.PERSONAL).delete()


@transaction.atomic
def use(token: str, now: datetime) -> Link:
    """Note that the link was used, or spend it if it works only once. The caller signs its user in."""
    lock_users(selectors.link_for(token, now).user_id)
    link = selectors.link_for(token, now)  # Another request may have spent it while this one waited for the lock.
    if link.is_single_use:
        link.delete()
    else:
        link.used_at = now
        link.save(update_fields=["used_at"])
    return link


def forget(user: User) -> None:
    """Remove every link and passkey of an account that is being deleted."""
    user.links.all().delete()
    selectors.passkeys_of(user).delete()


def _store(locked_user: User, kind: Link.Kind, now: datetime, expires_at: datetime | None) -> str:
    if not selectors.may_have_link(locked_user):
        raise RefusedError(_("A member of staff cannot sign in by a link."))
    token = tokens.make()
    locked_user.links.filter(kind=kind).delete()
    locked_user.links.create(kind=kind, digest=tokens.digest_of(token), created_at=now, expires_at=expires_at)
    return token
