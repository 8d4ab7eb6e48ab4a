"""A turn's deadline and reminder. These change the game in memory, and the caller saves it."""

from datetime import datetime, timedelta

from accounts.inbox import schedule
from accounts.inbox.models import Preferences
from accounts.models import User
from games.choices import CLOCKS
from games.models import Game

REMINDER_SHARE = 0.8


def start(game: Game, player: User, now: datetime) -> None:
    """A day clock stands still until its player is back from vacation."""
    game.deadline = game.remind_at = game.wake_at = None
    if not game.is_practice:
        runs_from = (game.has_day_clock and player.away_until(now)) or now
        _set(game, player, runs_from + CLOCKS[game.clock], now, remind=game.has_day_clock)


def shift(game: Game, player: User, by: timedelta, now: datetime) -> None:
    """A reminder that has already gone is given again, since the date in it no longer holds."""
    if game.deadline:
        _set(game, player, game.deadline + by, now, remind=True)


def reminded(game: Game) -> None:
    game.remind_at, game.wake_at = None, game.deadline


def _set(game: Game, player: User, deadline: datetime, now: datetime, *, remind: bool) -> None:
    game.deadline = deadline
    if remind:
        moment = deadline - CLOCKS[game.clock] * (1 - REMINDER_SHARE)
        game.remind_at = max(now, schedule.in_good_time(Preferences.of(player), moment, deadline))
    game.wake_at = game.remind_at or deadline
