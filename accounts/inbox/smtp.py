"""Hands a mail to the server, and tells the ways of failing apart."""

import logging
from smtplib import SMTPDataError, SMTPRecipientsRefused

from django.core.mail import EmailMessage

logger = logging.getLogger(__name__)

_FIRST_PERMANENT, _SIGN_IN_FIRST = 500, 530


class ServerDownError(OSError):
    """No mail can go just now, so there is no use in trying the next."""


def send(message: EmailMessage) -> None:
    """Raises `OSError` if it is worth trying again. A mail that is refused for good is logged and dropped."""
    try:
        message.send()
    except (SMTPRecipientsRefused, SMTPDataError) as error:
        code = error.smtp_code if isinstance(error, SMTPDataError) else min(c for c, _why in error.recipients.values())
        if code < _FIRST_PERMANENT or code == _SIGN_IN_FIRST:
            raise
        logger.warning("The mail server refused a mail for good: %s", error)
    except OSError as error:
        # That includes a refused password or sender, which the host can put right.
        raise ServerDownError(error) from error
    except ValueError as error:
        logger.warning("A mail has an address that cannot be written: %s", error)
