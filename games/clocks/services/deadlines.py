"""A turn's deadline and reminder, and the `wake_at` that follows from them."""

from dataclasses import asdict
from datetime import datetime, timedelta

from accounts.inbox import schedule
from accounts.inbox.models import Preferences
from accounts.models import User
from common.locks import check_locked
from games.choices import CLOCKS
from games.clocks import nights
from games.models import Game


def stop(game: Game) -> None:
    """Clear the clock. The caller saves the game."""
    game.deadline = game.remind_at = game.wake_at = game.night = None


def start(game: Game, player: User, now: datetime) -> None:
    """Start the player's clock, if the game has one. The caller saves the game."""
    stop(game)
    if not game.clock:
        return
    clock = CLOCKS[game.clock]
    if clock.is_live:
        game.deadline = game.wake_at = now + clock.turn
        return
    preferences = Preferences.of(player)
    if clock.stops_at_night:
        # The turn keeps this night, so that a change of zone or hours gains nothing.
        game.night = asdict(nights.Night.of(preferences))
    runs_from = now
    if game.pauses_for_vacation:
        runs_from = player.away_until(now) or now
    _set(game, nights.after(game, runs_from, clock.turn), preferences, now)


def shift(game: Game, player: User, by: timedelta, now: datetime) -> None:
    """Put more time on a running clock, and save it."""
    if game.deadline:
        _set(game, nights.after(game, game.deadline, by), Preferences.of(player), now)
        _save(game)


def move_start(game: Game, player: User, old: datetime, new: datetime, now: datetime) -> None:
    """Have the time that would have been left at `old` run from `new` instead, and save it."""
    if game.deadline:
        left = nights.between(game, old, game.deadline)
        _set(game, nights.after(game, new, left), Preferences.of(player), now)
        _save(game)


def mark_reminded(game: Game) -> None:
    game.remind_at = None
    game.wake_at = game.deadline
    _save(game)


def _set(game: Game, deadline: datetime, preferences: Preferences, now: datetime) -> None:
    """Set the deadline, and book its reminder. One that has gone is sent again, since its date no longer holds."""
    game.deadline = game.wake_at = deadline
    if game.has_day_clock:
        until_reminder = nights.between(game, now, deadline) - CLOCKS[game.clock].warning
        moment = schedule.in_good_time(preferences, nights.after(game, now, until_reminder), deadline)
        game.remind_at = game.wake_at = max(now, moment)


def _save(game: Game) -> None:
    check_locked(game)
    game.save(update_fields=["deadline", "remind_at", "wake_at"])
