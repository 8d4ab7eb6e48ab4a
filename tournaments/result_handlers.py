"""What an annulment, the end of a same-cards match, and an outage do to tournaments."""

from datetime import datetime

from games.matches.models import Match
from games.result_handlers import ResultHandler
from games.store import StoredGame
from tournaments.models import Board, Fixture
from tournaments.services import league_results, rounds, sanctions
from tournaments.services.rulings import LockedFixture
from tournaments.services.tables import LockedTable


class AnnulmentHandler(ResultHandler):
    def game_annulled(self, stored: StoredGame, now: datetime, *, was_running: bool) -> None:
        if fixture := Fixture.objects.filter(game=stored.game).first():
            sanctions.annul(LockedFixture(LockedTable(rounds.lock_fixture(fixture.id), stored), []), now)


def count_match(match: Match, now: datetime, **_signal: object) -> None:
    """Whoever stops a match gives the fixture its result instead."""
    if not match.is_organised or match.outcome == Match.Outcome.STOPPED:
        return
    if match.outcome == Match.Outcome.ANNULLED:
        sanctions.annul(LockedFixture.lock(Board.objects.get(match=match).fixture_id), now)
    else:
        league_results.count_match(match, now)


def note_outage(since: datetime, until: datetime, **_signal: object) -> None:
    league_results.note_outage(since, until)
