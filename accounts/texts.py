"""Short texts that players write to each other."""

import unicodedata
from datetime import datetime

from django.utils.translation import gettext as _

from accounts.errors import RefusedError
from accounts.models import User


def check_may_write(user: User, now: datetime) -> None:
    if user.is_silenced(now):
        raise RefusedError(_("A moderator has muted you, so you cannot write to other players for now."))
    if user.must_acknowledge:
        raise RefusedError(_("Please read the moderators’ message to you first."))


def one_line(text: str, longest: int) -> str:
    line = " ".join("".join(" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in text).split())
    if len(line) > longest:
        message = _("A message has at most %(most)s characters, and this one has %(count)s.")
        raise RefusedError(message % {"most": longest, "count": len(line)})
    return line
