"""Tries the site's own address and its mail server, for the checklist."""

from smtplib import (
    SMTPAuthenticationError,
    SMTPDataError,
    SMTPNotSupportedError,
    SMTPRecipientsRefused,
    SMTPSenderRefused,
)
from ssl import SSLError
from typing import NamedTuple

import requests
from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts.inbox import mail, smtp
from moderation.models import CheckResult

Outcome = CheckResult.Outcome

_PATIENCE_SECONDS = 5
_MAIL_PATIENCE_SECONDS = 25  # The host is waiting for the page, and so is the proxy.


class Finding(NamedTuple):
    outcome: Outcome
    reason: str = ""
    """The failure in the other machine's or the library's own words."""


def fingerprint() -> str:
    """Tells this site from whatever else may answer at its address, such as a router or another Buraco site."""
    return salted_hmac("fingerprint", "", algorithm="sha256").hexdigest()


def mail_server() -> str:
    return f"{settings.EMAIL_HOST}:{settings.EMAIL_PORT}"


def try_address(address: str) -> Finding:
    """Ask the address for the site's fingerprint. A redirect is not followed, so nothing else is ever asked."""
    expected = fingerprint().encode()
    url = address + reverse("moderation:fingerprint")
    try:
        with requests.get(url, timeout=_PATIENCE_SECONDS, allow_redirects=False, stream=True) as response:
            answer = next(response.iter_content(len(expected)), b"")
    except requests.exceptions.SSLError as error:
        return Finding(Outcome.BAD_CERTIFICATE, str(error))
    except requests.RequestException as error:
        return Finding(Outcome.NO_ANSWER, str(error))
    if answer != expected:
        return Finding(Outcome.ANOTHER_SITE, f"{response.status_code} {response.reason}")
    return Finding(Outcome.PASSED)


def try_mail(to: str) -> Finding:
    """Send a mail now, past the queue, so that the host sees what the server answers."""
    body = _("Your site can send mail. If this one was put among the spam, tell your players to look there too.")
    connection = get_connection(timeout=min(settings.EMAIL_TIMEOUT, _MAIL_PATIENCE_SECONDS))
    try:
        EmailMessage(mail.subject_line(_("A test mail")), body, mail.sender(), to=[to], connection=connection).send()
    except SMTPAuthenticationError as error:
        return Finding(Outcome.BAD_PASSWORD, smtp.reason_for(error))
    except (SMTPSenderRefused, SMTPRecipientsRefused, SMTPDataError, ValueError) as error:
        return Finding(Outcome.REFUSED, smtp.reason_for(error))
    except (SSLError, SMTPNotSupportedError) as error:
        return Finding(Outcome.BAD_CERTIFICATE, str(error))
    except OSError as error:
        return Finding(Outcome.NO_ANSWER, smtp.reason_for(error))
    return Finding(Outcome.PASSED)
