"""The daily deal: one deck, one seat and one computer for everyone."""

from datetime import date, datetime

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locks import lock_player
from accounts.models import User
from buraco import rules
from buraco.rules.sides import lead_of
from common.errors import RefusedError
from games import archive
from games.kinds import GameKind
from games.models import Attempt, Daily, Game, SharedDeck
from games.models.daily import day_of, end_of
from games.play.services import dealing, starting

LEVEL = "hard"
_PLAYERS = 2
_PLAYERS_SIDE = 0


def mode_on(day: date) -> rules.Mode:
    """The day's mode. There are seven, so each has its weekday."""
    modes = list(rules.MODES.values())
    return modes[day.weekday() % len(modes)]


@transaction.atomic
def attempt(user: User, now: datetime) -> Game:
    """Start the user's attempt at today's deal. Asking again returns that one attempt, finished or not."""
    today = day_of(now)
    if user.is_guest:
        raise RefusedError(_("Today’s deal needs an account. Guests can play it once the day is over."))
    lock_player(user)
    if made := Attempt.objects.filter(user=user, daily=today).first():
        return made.game
    starting.check_room_for_a_game(user)
    daily = daily_for(today)
    game = _begin(user, daily, now)
    Attempt.objects.create(daily=daily, user=user, game=game)
    return game


@transaction.atomic
def practise(user: User, daily: Daily, now: datetime) -> Game:
    """Play a day that is over, as often as anyone likes, and for no place on its leaderboard."""
    if not daily.deck.is_released(now):
        return attempt(user, now)
    key = f"{user.id}/daily/{daily.day}"
    if running := starting.lock_and_find_running(user, key):
        return running
    return _begin(user, daily, now, key)


def daily_for(day: date) -> Daily:
    """The day's deal, which is shuffled when it is first wanted."""

    def new_deck() -> SharedDeck:
        return SharedDeck.objects.create(root=dealing.new_root(), release_at=end_of(day))

    # Django calls `new_deck` only if it creates the row.
    defaults: dict[str, object] = {"mode": mode_on(day).key, "deck": new_deck}
    daily, _is_new = Daily.objects.get_or_create(day=day, defaults=defaults)
    return daily


def save_result(game: Game, now: datetime) -> None:
    """Put a played-out attempt on the leaderboard. Once the deck is public, a finish counts for nothing."""
    if game.outcome == Game.Outcome.PLAYED and archive.is_sealed(game, now):
        Attempt.objects.filter(game=game).update(margin=lead_of(_PLAYERS_SIDE, game.scores))


def clear_result(game: Game) -> None:
    Attempt.objects.filter(game=game).update(margin=None)


def _begin(user: User, daily: Daily, now: datetime, key: str = "") -> Game:
    game = Game(kind=GameKind.DAILY, mode=daily.mode, length=1, day=daily.day, start_key=key)
    return starting.begin_on_shared_deck(game, starting.solo_seats(user, _PLAYERS, LEVEL), daily.deck, now)
