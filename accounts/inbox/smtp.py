"""Hands a mail to the server, and tells the ways of failing apart."""

import logging
from smtplib import SMTPDataError, SMTPRecipientsRefused

from django.core.mail import EmailMessage

logger = logging.getLogger(__name__)

# SMTP's reply codes. From 500 up a refusal is for good, but the host can put a missing sign-in right.
_FIRST_PERMANENT = 500
_SIGN_IN_FIRST = 530


class ServerDownError(OSError):
    """No mail can go just now, so there is no use in trying the next."""


def send(message: EmailMessage) -> None:
    """Send the mail. Raises `OSError` if it is worth trying again. One refused for good is logged and dropped."""
    try:
        message.send()
    except (SMTPRecipientsRefused, SMTPDataError) as error:
        code = _reply_code(error)
        if code < _FIRST_PERMANENT or code == _SIGN_IN_FIRST:
            raise
        logger.warning("The mail server refused a mail for good: %s", error)
    except OSError as error:
        # That includes a refused password or sender, which the host can put right.
        raise ServerDownError(error) from error
    except ValueError as error:
        logger.warning("A mail has an address that cannot be written: %s", error)


def _reply_code(error: SMTPRecipientsRefused | SMTPDataError) -> int:
    if isinstance(error, SMTPDataError):
        return error.smtp_code
    return min(code for code, _reason in error.recipients.values())
