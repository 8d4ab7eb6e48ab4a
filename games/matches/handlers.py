"""What a game's result, or an outage of the site, does to matches."""

from datetime import datetime

from games.clocks.set_back import SetBack
from games.matches.services import deadlines, playing
from games.result_handlers import ResultHandler
from games.store import StoredGame


class MatchHandler(ResultHandler):
    def game_finished(self, stored: StoredGame, now: datetime) -> None:
        if stored.game.traits.is_in_match:
            playing.save_result(stored.game, now)

    def game_annulled(self, stored: StoredGame, now: datetime, *, was_running: bool) -> None:
        """A match's results mean something only beside each other, so annulling one annuls them all."""
        if stored.game.traits.is_in_match:
            playing.annul(stored.game, now)


def give_back_outage(since: datetime, until: datetime, **_signal: object) -> None:
    deadlines.give_back(since, until)


def follow_clock_back(change: SetBack, **_signal: object) -> None:
    deadlines.follow_clock_back(change)
