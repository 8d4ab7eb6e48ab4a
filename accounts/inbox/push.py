"""Notices by Web Push."""

import hashlib
import json
import logging
import re
from base64 import urlsafe_b64encode
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatchcase
from functools import cache, partial
from http import HTTPStatus

import requests
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.db import transaction
from py_vapid import Vapid
from pywebpush import WebPushException, webpush

from accounts.inbox.kinds import NoticeText, headline
from accounts.inbox.models import Channel, Subscription
from accounts.inbox.parcels import Lane, Message
from accounts.models import User

logger = logging.getLogger(__name__)

MOST_DEVICES = 10
_LONGEST_BODY = 500
_KEEP_SECONDS = 6 * 3600
_TIMEOUT_SECONDS = 10
# Stricter than a URL parser, so that no two parsers can disagree about the host.
_ENDPOINT = re.compile(r"(?P<origin>https?://[a-z0-9.-]+(:\d+)?)/[!-~]*", re.ASCII)
_GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
# Sending the same message again would get the same answer.
_REFUSED = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)


def is_known_service(endpoint: str) -> bool:
    """Whether the endpoint is a push service's. We post to whatever a browser gives us, so it has to be."""
    return _service_of(endpoint) is not None


def lane_for(endpoints: Iterable[str]) -> Lane:
    """The lane for a person with these devices. A service that hangs fills only the lanes that include it."""
    return Lane(Channel.PUSH.value, frozenset(filter(None, map(_service_of, endpoints))))


def _service_of(endpoint: str) -> str | None:
    found = _ENDPOINT.fullmatch(endpoint)
    if found is None:
        return None
    return next((service for service in settings.PUSH_SERVICES if fnmatchcase(found["origin"], _origin(service))), None)


def _origin(service: str) -> str:
    service = service.lower().rstrip("/")
    return service if "://" in service else f"https://{service}"


def public_key() -> str:
    """The site's key, with which a browser subscribes."""
    point = _private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


@transaction.atomic
def subscribe(user: User, endpoint: str, p256dh: str, auth: str, former: str = "") -> None:
    """Give a browser to whoever last subscribed in it. Past the limit, the lost go first and then the oldest.

    With a `former` endpoint this is a renewal, which does nothing if the user has stopped push since.
    """
    if former:
        was_subscribed, _deleted = user.subscriptions.filter(endpoint=former).delete()
        if not was_subscribed:
            return
    values = {"user": user, "p256dh": p256dh, "auth": auth, "is_lost": False}
    Subscription.objects.update_or_create(endpoint=endpoint, defaults=values)
    surplus = user.subscriptions.order_by("is_lost", "-id").values_list("id", flat=True)[MOST_DEVICES:]
    user.subscriptions.filter(id__in=list(surplus)).delete()


def compose(user: User, texts: Sequence[NoticeText]) -> Message | None:
    """One message for all of the user's devices, unless there are none."""
    # The host may have taken a service off the list.
    devices = [each for each in user.subscriptions.working() if is_known_service(each.endpoint)]
    if not devices:
        return None
    lost: list[int] = []

    def mark_lost() -> None:
        user.subscriptions.filter(id__in=lost).update(is_lost=True)

    return Message(partial(_send_to_all, devices, _message_for(texts), lost.append), mark_lost)


def _send_to_all(devices: Sequence[Subscription], message: str, on_lost: Callable[[int], None]) -> None:
    """Send to every device at once. Raises `OSError` if none was reached, and one might be later."""
    with ThreadPoolExecutor(len(devices)) as threads:
        outcomes = [threads.submit(_send, device, message) for device in devices]
    failures = []
    is_delivered = False
    for device, outcome in zip(devices, outcomes, strict=True):
        try:
            outcome.result()
        except (WebPushException, requests.RequestException) as error:
            # The error's own text would put the endpoint, which is a secret, in the log.
            answer = getattr(error.response, "status_code", type(error).__name__)
            if answer in _GONE:
                on_lost(device.id)
            elif answer in _REFUSED:
                logger.warning("A push service refused a message for user %s with %s", device.user_id, answer)
            else:
                failures.append(str(answer))
        else:
            is_delivered = True
    if failures and not is_delivered:
        raise OSError(f"the push service answered {', '.join(failures)}")


def _message_for(texts: Sequence[NoticeText]) -> str:
    """The JSON that the service worker shows."""
    if len(texts) == 1:
        body = texts[0].detail
        path = texts[0].path
    else:
        body = "\n".join(text.headline for text in texts)
        path = "/"
    return json.dumps({"title": headline(texts), "body": body[:_LONGEST_BODY], "path": path}, ensure_ascii=False)


def _send(subscription: Subscription, message: str) -> None:
    with requests.Session() as session:
        session.max_redirects = 0
        webpush(
            {"endpoint": subscription.endpoint, "keys": {"p256dh": subscription.p256dh, "auth": subscription.auth}},
            message,
            vapid_private_key=Vapid(_private_key(), conf={"no-strict": True}),  # A host name may have no dot.
            vapid_claims={"sub": settings.PUSH_CONTACT},
            headers={"Urgency": "high"},  # A sleeping Android holds anything less for minutes.
            ttl=_KEEP_SECONDS,
            timeout=_TIMEOUT_SECONDS,
            requests_session=session,
        )


@cache
def _private_key() -> ec.EllipticCurvePrivateKey:
    # 31 bytes are always below the curve's order.
    digest = hashlib.sha256(settings.PUSH_SECRET.encode()).digest()
    number = int.from_bytes(digest[:31])
    return ec.derive_private_key(number, ec.SECP256R1())
