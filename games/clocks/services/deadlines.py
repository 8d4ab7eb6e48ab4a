"""A turn's deadline and reminder, and the `wake_at` that follows from them."""

from datetime import datetime, timedelta

from accounts.inbox import schedule
from accounts.inbox.models import Preferences
from accounts.models import User
from common.locks import check_locked
from games.choices import CLOCKS
from games.models import Game

# The reminder goes when this share of the turn's time has passed.
REMINDER_SHARE = 0.8


def stop(game: Game) -> None:
    """Clear the clock. The caller saves the game."""
    game.deadline = game.remind_at = game.wake_at = None


def start(game: Game, player: User, now: datetime) -> None:
    """Start the player's clock, if the game has one. The caller saves the game."""
    stop(game)
    if not game.clock:
        return
    runs_from = now
    if game.pauses_for_vacation:
        runs_from = player.away_until(now) or now
    game.deadline = game.wake_at = runs_from + CLOCKS[game.clock].turn
    if game.has_day_clock:
        _book_reminder(game, player, game.deadline, now)


def shift(game: Game, player: User, by: timedelta, now: datetime) -> None:
    """Move a running deadline, and save it. A reminder that has gone is sent again, since its date no longer holds."""
    if game.deadline:
        game.deadline += by
        _book_reminder(game, player, game.deadline, now)
        _save(game)


def mark_reminded(game: Game) -> None:
    game.remind_at = None
    game.wake_at = game.deadline
    _save(game)


def _book_reminder(game: Game, player: User, deadline: datetime, now: datetime) -> None:
    usual_moment = deadline - CLOCKS[game.clock].turn * (1 - REMINDER_SHARE)
    moment = schedule.in_good_time(Preferences.of(player), usual_moment, deadline)
    game.remind_at = game.wake_at = max(now, moment)


def _save(game: Game) -> None:
    check_locked(game)
    game.save(update_fields=["deadline", "remind_at", "wake_at"])
