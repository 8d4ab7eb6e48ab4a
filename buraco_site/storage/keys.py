"""Noticing that a key is not the one that the database was used with. The settings make a missing key anew."""

import logging
from hashlib import sha256

from django.conf import settings
from django.contrib.sessions.models import Session
from django.core import signing
from django.core.management import CommandError
from django.utils.translation import gettext as _

from accounts.inbox.models import Subscription
from accounts.models import User
from buraco_site import environment
from buraco_site.models import KeyFingerprint

logger = logging.getLogger(__name__)

_SECRET_KEY = "secret-key"  # noqa: S105 - a file's name
_SESSION_SALT = "django.contrib.sessions.SessionStore"
_SESSIONS_TRIED = 20


def check() -> None:
    """Refuse a key file that has changed under people who depend on it. A key given by a variable was chosen."""
    for name, key in environment.keys.items():
        if fits(name, key) or not _is_depended_on(name):
            continue
        variable = environment.variable_for(name)
        if environment.text(variable):
            logger.warning("%s has changed. %s", variable, _harm(name))
            continue
        message = _(
            "%(file)s is not the key that this site has been using, which was lost or replaced. %(harm)s "
            "Put the old file back, set %(variable)s, or take it from a backup with “buraco restore --keys-only FILE”. "
            "If it is gone for good, run “buraco acceptkeys”."
        )
        raise CommandError(message % {"file": settings.DATA_DIR / name, "harm": _harm(name), "variable": variable})
    accept()


def accept() -> None:
    """Take the present keys as the site's own."""
    for name, key in environment.keys.items():
        if not KeyFingerprint.objects.filter(name=name, digest=_digest(key)).exists():
            KeyFingerprint.objects.update_or_create(name=name, defaults={"digest": _digest(key)})


def fits(name: str, key: str) -> bool:
    if known := KeyFingerprint.objects.filter(name=name).first():
        return known.digest == _digest(key)
    return name != _SECRET_KEY or _has_signed_the_sessions(key)


def _has_signed_the_sessions(key: str) -> bool:
    """The test for a database from before fingerprints were kept."""
    signer = signing.Signer(key=key, salt=_SESSION_SALT)
    latest = Session.objects.order_by("-expire_date").values_list("session_data", flat=True)[:_SESSIONS_TRIED]
    signed = [data.rpartition(signer.sep) for data in latest]
    return not signed or any(signer.signature(value) == signature for value, _sep, signature in signed)


def _is_depended_on(name: str) -> bool:
    return User.objects.exists() if name == _SECRET_KEY else Subscription.objects.exists()


def _harm(name: str) -> str:
    if name == _SECRET_KEY:
        return _("With a new one everyone is signed out, and guests cannot get back in.")
    return _("With a new one no device gets notifications until it has opened the site again.")


def _digest(key: str) -> str:
    return sha256(key.encode()).hexdigest()
