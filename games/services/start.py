"""Starting a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locks import lock_player
from accounts.models import User
from buraco import rules
from games.models import Game, Seat
from games.services import dealing
from games.services.errors import NotSeatedError, RefusedError
from games.services.progress import publish
from games.store import FORMAT, StoredGame

MOST_RUNNING_GAMES = 100


@dataclass(frozen=True)
class Practice:
    """A game against the computer, with no stake, clock or rating."""

    mode: rules.Mode
    players: int
    length: int
    level: str


@transaction.atomic
def start_practice(user: User, practice: Practice, now: datetime, *, key: str = "", starter: int | None = None) -> Game:
    """A repeat of the same `key` and settings, as from a double click, returns the game that is already running."""
    lock_player(user)
    if key:
        key = f"{user.id}/{practice.mode.key}/{practice.players}/{practice.length}/{practice.level}/{key}"
        if game := Game.objects.filter(start_key=key).first():
            return game
    check_room_for_a_game(user)

    game = Game(mode=practice.mode.key, length=practice.length, start_key=key)
    computers = [Seat(level=practice.level) for _seat in range(practice.players - 1)]
    return begin(game, [Seat(user=user), *computers], now, starter)


def rematch(game_id: UUID, user: User, now: datetime) -> Game:
    """The same settings again, with the start moved one seat on."""
    stored = StoredGame.read(game_id)
    game = stored.game
    if stored.seat_of(user.id) is None:
        raise NotSeatedError
    if not (game.is_over and game.is_practice):
        raise RefusedError(_("This game cannot be played again from here."))
    practice = Practice(rules.MODES[game.mode], game.players, game.length, stored.seats[-1].level)
    starter = rules.next_starter(stored.deal.row.starter, game.players)
    return start_practice(user, practice, now, key=game.id.hex, starter=starter)


def check_room_for_a_game(user: User) -> None:
    if user.seats.filter(game__finished_at=None, left_at=None).count() >= MOST_RUNNING_GAMES:
        message = _("You have %(count)s games in progress, which is the limit. Finish or resign one first.")
        raise RefusedError(message % {"count": MOST_RUNNING_GAMES})


def begin(game: Game, seats: Sequence[Seat], now: datetime, starter: int | None = None) -> Game:
    """Save a new game with its seats in order, and deal. The caller holds the transaction."""
    game.format, game.mode_values = FORMAT, rules.MODES[game.mode].to_json()
    game.players, game.created_at, game.scores = len(seats), now, [0, 0]
    game.save(force_insert=True)
    for number, seat in enumerate(seats):
        seat.game, seat.number = game, number
    deal = dealing.new_deal(game, 1, dealing.pick_starter(game.players) if starter is None else starter)
    publish(StoredGame(game, Seat.objects.bulk_create(seats), [], deal), now)
    return game
