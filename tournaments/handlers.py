"""What a game's result, the end of a same-cards match, and an outage of the site do to tournaments."""

from datetime import datetime

from games.clocks.set_back import SetBack
from games.matches.models import Match
from games.result_handlers import ResultHandler
from games.store import StoredGame
from tournaments.models import Board, Fixture
from tournaments.services import league_results, rounds, sanctions, tables, timer
from tournaments.services.rulings import LockedFixture
from tournaments.services.tables import LockedTable


class FixtureHandler(ResultHandler):
    def game_finished(self, stored: StoredGame, now: datetime) -> None:
        if stored.game.traits.is_organised:
            tables.count_game(stored, now)

    def game_annulled(self, stored: StoredGame, now: datetime, *, was_running: bool) -> None:
        if fixture := Fixture.objects.filter(game=stored.game).first():
            table = LockedTable(rounds.lock_fixture(fixture.id), stored)
            sanctions.annul(LockedFixture(table, matches=[]), now)


def count_match(match: Match, now: datetime, **_signal: object) -> None:
    """Whoever stops a match gives the fixture its result instead."""
    if not match.is_organised or match.outcome == Match.Outcome.STOPPED:
        return
    if match.outcome == Match.Outcome.ANNULLED:
        sanctions.annul(LockedFixture.lock(Board.objects.get(match=match).fixture_id), now)
    else:
        league_results.count_match(match, now)


def give_back_outage(since: datetime, until: datetime, **_signal: object) -> None:
    timer.give_back(since, until)
    league_results.note_outage(since, until)


def follow_clock_back(change: SetBack, **_signal: object) -> None:
    timer.follow_clock_back(change)
