"""What a session remembers: the personal link that opened it and must go on working, and an offer put off."""

from datetime import timedelta

from django.contrib import auth
from django.http import HttpRequest
from django.utils import timezone

from accounts.keys.models import Link

_LINK_ID = "keys.link"
_PUT_OFF_UNTIL = "keys.put-off-until"
_ASK_AGAIN_AFTER = timedelta(days=3)


def sign_in(request: HttpRequest, link: Link) -> None:
    """A browser that is already signed in to the account does not come to depend on the link."""
    if request.user == link.user:
        return
    auth.login(request, link.user, backend="django.contrib.auth.backends.ModelBackend")
    if not link.is_single_use:
        request.session[_LINK_ID] = link.id


def untie(request: HttpRequest) -> None:
    """Let this session outlast the link that opened it."""
    request.session.pop(_LINK_ID, None)


def has_lost_its_link(request: HttpRequest) -> bool:
    link_id = request.session.get(_LINK_ID)
    return link_id is not None and not Link.objects.working(timezone.now()).filter(id=link_id).exists()


def put_off_offer(request: HttpRequest) -> None:
    request.session[_PUT_OFF_UNTIL] = (timezone.now() + _ASK_AGAIN_AFTER).timestamp()


def is_offer_put_off(request: HttpRequest) -> bool:
    until: float = request.session.get(_PUT_OFF_UNTIL, 0)
    return timezone.now().timestamp() < until
