"""Whose a link is, and which ways back into their account someone has."""

from datetime import datetime

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.keys import tokens
from accounts.keys.models import Link
from accounts.models import User
from common.errors import RefusedError


def link_for(token: str, now: datetime) -> Link:
    """The working link with this token. Refuses if there is none."""
    link = Link.objects.working(now).select_related("user").filter(digest=tokens.digest_of(token)).first()
    if link is None:
        raise RefusedError(_("This link no longer works. It may have been used up, or replaced by a newer one."))
    return link


def personal_link_of(user: User) -> Link | None:
    return Link.objects.working(timezone.now()).filter(user=user, kind=Link.Kind.PERSONAL).first()


def may_have_link(user: User) -> bool:
    return not (user.is_staff or user.is_superuser)


def passkeys_of(user: User) -> QuerySet[Authenticator]:
    passkeys: QuerySet[Authenticator] = Authenticator.objects.filter(user=user).order_by("id")
    return passkeys


def can_get_code(user: User) -> bool:
    return settings.MAIL_ENABLED and EmailAddress.objects.filter(user=user, verified=True).exists()


def has_way_besides_link(user: User) -> bool:
    return user.has_usable_password() or can_get_code(user) or passkeys_of(user).exists()


def has_no_way_back(user: object) -> bool:
    """Whether this is a member whom only a browser's cookie keeps in their account."""
    if not (isinstance(user, User) and user.is_member):
        return False
    return not (has_way_besides_link(user) or personal_link_of(user))
