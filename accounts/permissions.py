"""What a user may do, given what the moderators have decided."""

from datetime import datetime

from django.utils.translation import gettext as _

from accounts.models import User
from common.errors import RefusedError


def check_may_write(user: User, now: datetime) -> None:
    """Refuse chat and notes from someone who is muted, or has a warning to acknowledge."""
    if user.is_silenced(now):
        raise RefusedError(_("A moderator has muted you, so you cannot write to other players for now."))
    if user.must_acknowledge:
        raise RefusedError(_("Please read the moderators’ message to you first."))
