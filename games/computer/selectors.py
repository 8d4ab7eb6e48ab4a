"""Queries about the computer's turns."""

from datetime import datetime

from django.db.models import F

from games.kinds import TRAITS
from games.models import Seat

_WITH_NO_STAND_IN = [kind for kind, traits in TRAITS.items() if traits.has_fixed_computer]


def waiting_for_a_search_since() -> datetime | None:
    """Since when a computer that has no stand-in, such as the daily deal's, has been due to move. None if none is."""
    to_move = Seat.objects.filter(game__wake_at__isnull=False, game__kind__in=_WITH_NO_STAND_IN, number=F("game__turn"))
    return to_move.exclude(level="").order_by("game__moved_at").values_list("game__moved_at", flat=True).first()
