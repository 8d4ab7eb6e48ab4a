"""Notices by e-mail, and the headers that all of the site's mail has."""

from collections.abc import Sequence
from email.headerregistry import Address
from email.utils import parseaddr
from functools import partial

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse

from accounts.inbox import smtp
from accounts.inbox.kinds import NoticeText, headline
from accounts.inbox.models import Channel
from accounts.inbox.parcels import Lane, Message
from accounts.models import User
from common import site_controls

LANE = Lane(Channel.MAIL.value)


def unsubscribe_signer() -> signing.Signer:
    return signing.Signer(salt="unsubscribe", sep=".")


def confirmed_address(user: User) -> str | None:
    addresses = EmailAddress.objects.filter(user=user, verified=True).order_by("-primary")
    address: str | None = addresses.values_list("email", flat=True).first()
    return address


def subject_line(words: str) -> str:
    """The words after the site's name, on one line as a header must be."""
    return " ".join(f"{site_controls.current().name}: {words}".split())


def sender() -> str:
    """The site's address under the site's name, unless the host has given the sender a name of its own."""
    name, address = parseaddr(settings.DEFAULT_FROM_EMAIL)
    if name not in ("", site_controls.DEFAULT_NAME):
        return settings.DEFAULT_FROM_EMAIL
    mailbox, _at, domain = address.rpartition("@")
    return str(Address(site_controls.current().name, mailbox, domain))


def compose(user: User, texts: Sequence[NoticeText]) -> Message | None:
    """One mail, unless the user cannot be reached by mail."""
    if not settings.MAIL_ENABLED:
        return None
    address = confirmed_address(user)
    if not address:
        return None
    token = unsubscribe_signer().sign(str(user.id))
    unsubscribe = user.link_to(reverse("inbox:unsubscribe", args=[token]))
    context = {
        "name": user.username,
        "lines": [(text, user.link_to(text.path)) for text in texts],
        "settings_url": user.link_to(reverse("inbox:settings")),
        "unsubscribe_url": unsubscribe,
    }
    headers = {
        "List-Unsubscribe": f"<{unsubscribe}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        "Auto-Submitted": "auto-generated",
    }
    body = render_to_string("inbox/notices.txt", context)
    email = EmailMessage(subject_line(headline(texts)), body, sender(), to=[address], headers=headers)
    return Message(partial(smtp.send, email))
