"""Making and changing a season."""

from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from django.db import transaction

from tournaments.models import Season, Tournament


@transaction.atomic
def save(season_id: UUID, name: str, best: int, tournaments: Iterable[Tournament], now: datetime) -> Season:
    """Make the season, or change it, so that it has exactly these tournaments."""
    values = {"name": name, "best": best}
    season, _is_new = Season.objects.update_or_create(values, values | {"created_at": now}, id=season_id)
    season.tournaments.set(tournaments)
    return season
