"""The ways back into an account, as its owner sees them."""

from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.translation import gettext as _

from accounts.keys import selectors
from accounts.models import User


class Way(NamedTuple):
    route: str
    icon: str
    label: str
    detail: str
    is_ready: bool


def allows_passkeys(request: HttpRequest) -> bool:
    """Browsers make them only for https, and for localhost."""
    domain, _port = split_domain_port(request.get_host())
    return request.is_secure() or domain == "localhost"


def ways_of(request: HttpRequest, user: User) -> list[Way]:
    """Those that this site offers to this user, the simplest first."""
    ways = [_link(user)] if selectors.may_have_link(user) else []
    ways.append(_password(user))
    if settings.MAIL_ENABLED:
        ways.append(_code(user))
    if allows_passkeys(request):
        ways.append(_passkey(user))
    return ways


def _link(user: User) -> Way:
    is_ready = selectors.personal_link_of(user) is not None
    return Way("keys:link", "share", _("Personal link"), _("A link or QR code that signs you in"), is_ready)


def _password(user: User) -> Way:
    if user.has_usable_password():
        return Way("account_change_password", "lock", _("Password"), _("Change your password"), is_ready=True)
    return Way("account_set_password", "lock", _("Password"), _("Choose a password"), is_ready=False)


def _code(user: User) -> Way:
    is_ready = selectors.can_get_code(user)
    if is_ready:
        detail = user.email
    elif user.emailaddress_set.exists():  # type: ignore[attr-defined]
        detail = _("First open the link that we mailed you")
    else:
        detail = _("Give your address, and confirm it")
    return Way("account_email", "mail", _("A code by e-mail"), detail, is_ready)


def _passkey(user: User) -> Way:
    is_ready = selectors.passkeys_of(user).exists()
    return Way("keys:passkeys", "me", _("Passkey"), _("Your fingerprint, face or screen lock"), is_ready)
