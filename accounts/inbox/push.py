"""Notices by Web Push."""

import hashlib
import json
import logging
import re
from base64 import urlsafe_b64encode
from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import cache
from http import HTTPStatus

import requests
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from py_vapid import Vapid
from pywebpush import WebPushException, webpush

from accounts.inbox.kinds import NoticeText, headline
from accounts.inbox.models import Subscription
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
    """We post to whatever endpoint a browser gives us, so it has to be a push service's."""
    found = _ENDPOINT.fullmatch(endpoint)
    return found is not None and any(fnmatchcase(found["origin"], _origin(each)) for each in settings.PUSH_SERVICES)


def _origin(service: str) -> str:
    service = service.lower().rstrip("/")
    return service if "://" in service else f"https://{service}"


def public_key() -> str:
    """What a browser subscribes with."""
    point = _private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def subscribe(user: User, endpoint: str, p256dh: str, auth: str) -> None:
    """A browser belongs to whoever last subscribed in it. Past the limit, the oldest is forgotten."""
    Subscription.objects.update_or_create(endpoint=endpoint, defaults={"user": user, "p256dh": p256dh, "auth": auth})
    surplus = user.subscriptions.order_by("-id").values_list("id", flat=True)[MOST_DEVICES:]
    user.subscriptions.filter(id__in=list(surplus)).delete()


def send_notices(user: User, lines: Sequence[NoticeText]) -> None:
    """Raises `OSError` if no device was reached, and one might be later."""
    body = lines[0].detail if len(lines) == 1 else "\n".join(line.headline for line in lines)
    message = {
        "title": headline(lines),
        "body": body[:_LONGEST_BODY],
        "path": lines[0].path if len(lines) == 1 else "/",
    }
    failures, is_delivered = [], False
    for subscription in user.subscriptions.all():
        if not is_known_service(subscription.endpoint):
            continue  # The host has taken the service off the list.
        try:
            _send(subscription, json.dumps(message, ensure_ascii=False))
        except (WebPushException, requests.RequestException) as error:
            # The error's own text would put the endpoint, which is a secret, in the log.
            answer = getattr(error.response, "status_code", type(error).__name__)
            if answer in _GONE:
                subscription.delete()
            elif answer in _REFUSED:
                logger.warning("A push service refused a message for user %s with %s", user.id, answer)
            else:
                failures.append(str(answer))
        else:
            is_delivered = True
    if failures and not is_delivered:
        raise OSError(f"the push service answered {', '.join(failures)}")


def _send(subscription: Subscription, message: str) -> None:
    with requests.Session() as session:
        session.max_redirects = 0
        webpush(
            {"endpoint": subscription.endpoint, "keys": {"p256dh": subscription.p256dh, "auth": subscription.auth}},
            message,
            vapid_private_key=Vapid(_private_key(), conf={"no-strict": True}),  # A host name may have no dot.
            vapid_claims={"sub": settings.PUSH_CONTACT},
            ttl=_KEEP_SECONDS,
            timeout=_TIMEOUT_SECONDS,
            requests_session=session,
        )


@cache
def _private_key() -> ec.EllipticCurvePrivateKey:
    # 31 bytes are always below the curve's order.
    number = int.from_bytes(hashlib.sha256(settings.PUSH_SECRET.encode()).digest()[:31])
    return ec.derive_private_key(number, ec.SECP256R1())
