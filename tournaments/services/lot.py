"""What the first round settles: who plays, under which numbers, and how the rounds are paired."""

from collections.abc import Sequence
from secrets import SystemRandom

from django.utils.translation import gettext as _

from buraco.tournaments import System, most_rounds
from common.errors import RefusedError
from common.locks import check_locked
from tournaments.models import Entry, Tournament
from tournaments.models.tournaments import FEWEST_ENTRIES
from tournaments.selectors import is_ready


def draw(tournament: Tournament) -> None:
    """Number the entries that are ready, in an order drawn by lot. The caller saves the tournament."""
    check_locked(tournament)
    tournament.players.filter(has_accepted=False).delete()
    entries = tournament.entries.filter(withdrawn_at=None).prefetch_related("players")
    ready = [entry for entry in entries if is_ready(tournament, entry)]
    if len(ready) < FEWEST_ENTRIES:
        message = _("A tournament needs at least %(fewest)s entries that are ready to play. Ready now: %(count)s.")
        raise RefusedError(message % {"fewest": FEWEST_ENTRIES, "count": len(ready)})
    SystemRandom().shuffle(ready)
    for number, entry in enumerate(ready):
        entry.number = number
    Entry.objects.bulk_update(ready, ["number"])
    tournament.systems = fitted_systems(tournament.systems, len(ready))


def fitted_systems(systems: Sequence[str], entries: int) -> list[System]:
    """A round robin has as many rounds as it needs. Mitchell rounds that would repeat a meeting become Danish."""
    if System.ROUND_ROBIN in systems:
        return [System.ROUND_ROBIN] * (most_rounds(System.ROUND_ROBIN, entries) or 0)
    fitted: list[System] = []
    for system in map(System, systems):
        is_used_up = fitted.count(system) == most_rounds(system, entries)
        fitted.append(System.DANISH if is_used_up else system)
    return fitted
