"""What a result does to the daily deal's leaderboard."""

from datetime import datetime

from games.kinds import GameKind
from games.result_handlers import ResultHandler
from games.store import StoredGame
from games.study.services import daily


class DailyDealHandler(ResultHandler):
    def game_finished(self, stored: StoredGame, now: datetime) -> None:
        if stored.game.kind == GameKind.DAILY:
            daily.save_result(stored.game, now)

    def game_annulled(self, stored: StoredGame, now: datetime, *, was_running: bool) -> None:
        if stored.game.kind == GameKind.DAILY:
            daily.clear_result(stored.game)
