"""Notices by e-mail."""

from collections.abc import Sequence

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse

from accounts.inbox import smtp
from accounts.inbox.kinds import NoticeText, headline
from accounts.models import User


def unsubscribe_signer() -> signing.Signer:
    return signing.Signer(salt="unsubscribe", sep=".")


def confirmed_address(user: User) -> str | None:
    addresses = EmailAddress.objects.filter(user=user, verified=True).order_by("-primary")
    address: str | None = addresses.values_list("email", flat=True).first()
    return address


def send_notices(user: User, texts: Sequence[NoticeText]) -> None:
    """Send one mail, unless the user cannot be reached by mail. Raises `OSError` if the server fails."""
    if not settings.MAIL_ENABLED:
        return
    address = confirmed_address(user)
    if not address:
        return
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
    subject = settings.EMAIL_SUBJECT_PREFIX + " ".join(headline(texts).split())  # A header is one line.
    body = render_to_string("inbox/notices.txt", context)
    smtp.send(EmailMessage(subject, body, to=[address], headers=headers))
