"""What a result does to coins, ratings and profiles, and which kinds of game it applies to."""

from datetime import datetime

from games.models import Seat
from games.result_handlers import ResultHandler
from games.settlement.services import ratings, stakes, statistics
from games.store import StoredGame


class StakesHandler(ResultHandler):
    def player_left(self, stored: StoredGame, seat: Seat, now: datetime) -> None:
        if stored.game.traits.has_stakes:
            stakes.forfeit(stored, seat, now)

    def game_finished(self, stored: StoredGame, now: datetime) -> None:
        if stored.game.traits.has_stakes:
            stakes.settle(stored, now)

    def game_annulled(self, stored: StoredGame, now: datetime, *, was_running: bool) -> None:
        if stored.game.traits.has_stakes:
            stakes.take_back(stored, now, are_in_escrow=was_running)


class RatingsHandler(ResultHandler):
    def game_finished(self, stored: StoredGame, now: datetime) -> None:
        began_with_a_computer = any(seat.user_id is None for seat in stored.seats)
        if stored.game.traits.is_rated and not began_with_a_computer:
            ratings.rate(stored.seats)

    def game_annulled(self, stored: StoredGame, now: datetime, *, was_running: bool) -> None:
        ratings.take_back(stored.game)


class StatisticsHandler(ResultHandler):
    def game_finished(self, stored: StoredGame, now: datetime) -> None:
        statistics.save_luck(stored)
        if not stored.game.traits.is_solo:
            statistics.save_best_runs(stored)

    def game_annulled(self, stored: StoredGame, now: datetime, *, was_running: bool) -> None:
        """The cards were dealt all the same, so their luck counts. Profiles leave out an annulled game's runs."""
        if was_running:
            statistics.save_luck(stored)
