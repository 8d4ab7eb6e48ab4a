"""The daily deal: one deck, one seat and one computer for everyone."""

from datetime import date, datetime, timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locks import lock_player
from accounts.models import User
from buraco import rules
from common.errors import RefusedError
from games.archive import day_of
from games.models import Attempt, Daily, Game, Pledge
from games.play.services import dealing, starting

LEVEL = "hard"


def mode_on(day: date) -> rules.Mode:
    """There are seven, so each has its weekday."""
    return list(rules.MODES.values())[day.weekday() % len(rules.MODES)]


@transaction.atomic
def attempt(user: User, now: datetime) -> Game:
    """Today's. Asking again returns the one attempt, finished or not."""
    today = day_of(now)
    if user.is_guest:
        raise RefusedError(_("Today’s deal needs an account. Guests can play it once the day is over."))
    lock_player(user)
    if made := Attempt.objects.filter(user=user, daily=today).first():
        return made.game
    starting.check_room_for_a_game(user)
    daily, _is_new = Daily.objects.get_or_create(
        day=today, defaults={"mode": mode_on(today).key, "root": dealing.new_pledge().root}
    )
    return Attempt.objects.create(daily=daily, user=user, game=_begin(user, daily, "", now)).game


@transaction.atomic
def practise(user: User, daily: Daily, now: datetime) -> Game:
    """A day that is over, as often as anyone likes, and for no place on its leaderboard."""
    if daily.day >= day_of(now):
        return attempt(user, now)
    key = f"{user.id}/daily/{daily.day}"
    return starting.lock_and_find_running(user, key) or _begin(user, daily, key, now)


def note_result(game: Game, now: datetime) -> None:
    """Once the day is over the deck is public, so a late finish counts for nothing."""
    if game.outcome == Game.Outcome.PLAYED and game.day == day_of(now):
        Attempt.objects.filter(game=game).update(margin=game.scores[0] - game.scores[1])


def streak_of(user: User, today: date) -> int:
    """Days in a row played out. Today's can still be added, so it does not yet break the streak."""
    days = (
        user.attempts.exclude(margin=None).filter(daily__lte=today).order_by("-daily").values_list("daily", flat=True)
    )
    streak, expected = 0, today
    for day in days.iterator():
        if day != expected and (streak or day != today - timedelta(days=1)):
            break
        streak, expected = streak + 1, day - timedelta(days=1)
    return streak


def _begin(user: User, daily: Daily, key: str, now: datetime) -> Game:
    game = Game(mode=daily.mode, length=1, day=daily.day, start_key=key)
    return starting.begin(game, starting.practice_seats(user, 2, LEVEL), Pledge(root=daily.root), now)
