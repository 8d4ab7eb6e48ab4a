"""Hands a mail to the server, and tells the ways of failing apart."""

import logging
import re
from smtplib import SMTPDataError, SMTPRecipientsRefused, SMTPResponseException

from django.core.mail import EmailMessage

logger = logging.getLogger(__name__)

# SMTP's reply codes. From 500 up, a server means its refusal to be final.
_FIRST_PERMANENT = 500
# Most replies begin with a finer status, such as 5.1.1 (RFC 3463).
_STATUS = re.compile(r"\b5\.\d{1,3}\.\d{1,3}\b(?!\.\d)")
_BAD_ADDRESS = ("5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10")
# These are the recipient's only in answer to its address. Later, they can be about the sender's own mailbox.
_BAD_MAILBOX = ("5.2.1", "5.2.2")
_VAGUE = ("", "5.0.0", "5.1.0", "5.5.0")
_NO_SUCH_RECIPIENT = re.compile(
    r"(no such|unknown|invalid|bad) (user|mailbox|recipient|address)"
    r"|(user|mailbox|recipient|address|account)\b.* (unknown|unavailable|not found|not exist|disabled)"
    r"|unroute?able address",
    re.IGNORECASE,
)
_ABOUT_US = re.compile(r"\b(from|relay\w*|auth\w*|limit)\b", re.IGNORECASE)
_QUOTED_ADDRESS = re.compile(r"\S+@\S+")


class ServerDownError(OSError):
    """No mail can go just now, so there is no use in trying the next."""


def send(message: EmailMessage) -> None:
    """Send the mail. Raises `OSError` if it is worth trying again.

    Only a mail whose recipient cannot have it is dropped. Any other refusal may be about the site's sender, password
    or daily limit, which the host or the next day can put right.
    """
    try:
        message.send()
    except (SMTPRecipientsRefused, SMTPDataError) as error:
        if not _is_recipients_fault(error):
            raise OSError(reason_for(error)) from error
        logger.warning("The mail server refused a recipient for good: %s", reason_for(error))
    except OSError as error:
        raise ServerDownError(reason_for(error)) from error
    except ValueError as error:
        raise OSError(f"An address cannot be written: {error}") from error


def reason_for(error: Exception) -> str:
    """The server's reply as it wrote it, or else the library's words."""
    if isinstance(error, SMTPRecipientsRefused | SMTPResponseException):
        code, words = _reply(error)
        return f"{code} {words}"
    return str(error)


def _reply(error: SMTPRecipientsRefused | SMTPResponseException) -> tuple[int, str]:
    words: bytes | str
    if isinstance(error, SMTPRecipientsRefused):
        code, words = min(error.recipients.values())
    else:
        code, words = error.smtp_code, error.smtp_error
    text = words.decode(errors="replace") if isinstance(words, bytes) else words
    return code, " ".join(text.split())


def _is_recipients_fault(error: SMTPRecipientsRefused | SMTPDataError) -> bool:
    code, reply = _reply(error)
    words = _QUOTED_ADDRESS.sub("", reply)
    status = found[0] if (found := _STATUS.search(words)) else ""
    # Servers put off refusing a sender until they hear the recipient, and some then give a recipient's status.
    if code < _FIRST_PERMANENT or "sender" in words.lower():
        return False
    if status in _BAD_ADDRESS:
        return True
    if isinstance(error, SMTPDataError):
        return False
    if status in _VAGUE:
        return bool(_NO_SUCH_RECIPIENT.search(words)) and not _ABOUT_US.search(words)
    return status in _BAD_MAILBOX
