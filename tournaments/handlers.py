"""What a game's result, or an outage of the site, does to tournaments."""

from datetime import datetime

from games.result_handlers import ResultHandler
from games.store import StoredGame
from tournaments.services import tables, timer


class FixtureHandler(ResultHandler):
    def game_finished(self, stored: StoredGame, now: datetime) -> None:
        if stored.game.traits.is_organised:
            tables.count_game(stored, now)


def give_back_outage(since: datetime, until: datetime, **_signal: object) -> None:
    timer.give_back(since, until)
