"""What a director's remedies have in common: the locks, the line in the log, and having one effect."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from common.errors import RefusedError
from games.matches.models import Match
from games.matches.services import matches
from tournaments import interests
from tournaments.models import Entry, Fixture, Tournament
from tournaments.permissions import check_director
from tournaments.services import changes, league, log
from tournaments.services.tables import LockedTable


@dataclass(frozen=True)
class Ruling:
    """Who acts, why and when."""

    director: User
    reason: str
    now: datetime
    key: str = ""
    """The same for every sending of one filled-in form."""

    def __post_init__(self) -> None:
        check_director(self.director)

    def is_repeat(self, tournament: Tournament) -> bool:
        """Ask with the tournament locked, so that a second press waits for the first."""
        return bool(self.key) and tournament.log.filter(details__key=self.key).exists()

    def record(self, tournament: Tournament, kind: str, details: dict[str, Any] | None = None, **columns: Any) -> None:
        """Write the line in the log, which says so if the director is also a player, and publish."""
        plays = bool(interests.own_entries(self.director, tournament))
        details = {"key": self.key, "plays": plays, **(details or {})}
        log.write(tournament, kind, self.director, self.now, reason=self.reason, details=details, **columns)
        changes.publish(tournament)


@dataclass(frozen=True)
class LockedFixture:
    """A fixture with whatever is being played for it: a game, same-cards matches or, in a clubhouse, neither."""

    table: LockedTable
    matches: list[Match]

    @classmethod
    def lock(cls, fixture_id: int) -> Self:
        running = league.lock_matches(Fixture.objects.filter(id=fixture_id))
        return cls(LockedTable.lock(fixture_id), running)

    @property
    def fixture(self) -> Fixture:
        return self.table.fixture

    @property
    def tournament(self) -> Tournament:
        return self.table.tournament

    def stop(self, now: datetime) -> None:
        """End its play with no result, for the caller to give it one."""
        self.table.stop(now)
        for match in self.matches:
            matches.stop(match, now)


def lock_entry(tournament_id: UUID, entry_id: int) -> tuple[Tournament, Entry, LockedFixture | None]:
    """Lock the tournament, and before it the fixture that the entry is playing, if there is one."""
    fixture_id = open_fixtures_of(entry_id).values_list("id", flat=True).first()
    playing = LockedFixture.lock(fixture_id) if fixture_id else None
    tournament = playing.tournament if playing else changes.lock(tournament_id)
    if any(fixture.id != fixture_id for fixture in open_fixtures_of(entry_id)):
        raise RefusedError(_("A new round has just begun. Look at it, and try again."))
    if playing and playing.fixture.is_over:
        playing = None
    return tournament, tournament.entries.get(id=entry_id), playing


def open_fixtures_of(entry_id: int) -> QuerySet[Fixture]:
    return Fixture.objects.filter(Q(first=entry_id) | Q(second=entry_id), finished_at=None)


def check_running(tournament: Tournament) -> None:
    if not tournament.is_running:
        raise RefusedError(_("This can be done only while the tournament is being played."))
