"""Whose a link is, and which ways back into their account someone has."""

from datetime import datetime

from django.utils.translation import gettext as _

from accounts.keys import tokens
from accounts.keys.models import Link
from accounts.models import User
from common.errors import RefusedError


def link_for(token: str, now: datetime) -> Link:
    """The working link with this token. Refuses if there is none."""
    link = Link.objects.working(now).select_related("user").filter(digest=tokens.digest_of(token)).first()
    if link is None:
        raise RefusedError(_("This link no longer works. It may have been used already, or replaced by a newer one."))
    return link


def personal_link_of(user: User, now: datetime) -> Link | None:
    return Link.objects.working(now).filter(user=user, kind=Link.Kind.PERSONAL).first()


def may_have_link(user: User) -> bool:
    return not (user.is_staff or user.is_superuser)
