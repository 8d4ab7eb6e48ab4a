"""How every change to a tournament begins and ends."""

from uuid import UUID

from common import locks, sockets
from tournaments.models import Entry, Tournament
from tournaments.results import StoredTournament

TOPIC = "tournament"


def lock(tournament_id: UUID) -> Tournament:
    return locks.lock_one(Tournament.objects.all(), id=tournament_id)


def publish(tournament: Tournament) -> None:
    """Save the tournament with a new version, and tell its open pages after the commit."""
    locks.check_locked(tournament)
    tournament.version += 1
    tournament.save()
    if tournament.is_finished:
        _save_places(StoredTournament.read(tournament))
    sockets.send([(f"tournament.{tournament.id}", {"topic": TOPIC})])


def _save_places(stored: StoredTournament) -> None:
    """Any change can move them, even after the end."""
    for place, standing in enumerate(stored.standings, 1):
        entry = stored.entries[standing.entry]
        entry.place = place
        entry.vp = standing.vp
        entry.mp = standing.mp
    Entry.objects.bulk_update(stored.entries, ["place", "vp", "mp"])
