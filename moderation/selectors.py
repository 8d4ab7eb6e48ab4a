"""Reads of the site's controls, invitations and appeals."""

import re
from datetime import datetime

from django.core.cache import cache
from django.db.models import QuerySet

from accounts.models import User
from moderation.models import Action, Controls, Report, SignupCode

CONTROLS_CACHE_KEY, _CACHE_SECONDS = "site-controls", 30


def controls() -> Controls:
    """Every page shows the announcement, so it is cached."""
    values = cache.get_or_set(
        CONTROLS_CACHE_KEY, lambda: Controls.objects.values("announcement", "signup").first() or {}, _CACHE_SECONDS
    )
    return Controls(id=1, **values or {})


def codes_like(typed: str, now: datetime) -> QuerySet[SignupCode]:
    """In any case, with spaces or dashes, or as the whole link."""
    code = re.sub(r"[\W_]", "", typed.rpartition("=")[2]).upper()
    return SignupCode.objects.filter(code=code, uses_left__gt=0, expires_at__gt=now)


def appealable(user: User, now: datetime) -> Action | None:
    """The suspension in force that has not been appealed, if any. Each can be, once."""
    appealed = set(user.reports_made.filter(kind=Report.Kind.APPEAL).values_list("target", flat=True))
    suspensions = Action.objects.in_force(now).filter(player=user, kind=Action.Kind.SUSPEND).order_by("-id")
    return next((action for action in suspensions if str(action.id) not in appealed), None)
