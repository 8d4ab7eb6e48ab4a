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
from common.errors import RefusedError
from games.errors import NotSeatedError
from games.models import Game, Pledge, Seat
from games.play.services import dealing
from games.play.services.publishing import publish
from games.store import FORMAT, StoredGame

MOST_RUNNING_GAMES = 100


@dataclass(frozen=True)
class PracticeSettings:
    """A game against the computer, with no stake, clock or rating."""

    mode: rules.Mode
    players: int
    length: int
    level: str
    key: str = ""
    """Names the form that was sent."""
    cut: str = ""


@transaction.atomic
def start_practice(user: User, practice: PracticeSettings, now: datetime, *, starter: int | None = None) -> Game:
    """A repeat of the same key and settings, as from a double click, returns the game that is already running."""
    settings = f"{practice.mode.key}/{practice.players}/{practice.length}/{practice.level}"
    key = practice.key and f"{user.id}/{settings}/{practice.key}"
    if running := lock_and_find_running(user, key):
        return running
    # A cut counts only if the secret was fixed before it was sent, and has not been dealt from.
    pledge = dealing.new_pledge()
    if practice.key and not Pledge.objects.filter(key=practice.key).exists():
        pledge = dealing.pledge_on_form(practice.key)
        pledge.cuts = [dealing.tidy_cut(practice.cut)]
    game = Game(mode=practice.mode.key, length=practice.length, start_key=key)
    return begin(game, practice_seats(user, practice.players, practice.level), pledge, now, starter)


def rematch(game_id: UUID, user: User, now: datetime, cut: str = "") -> Game:
    """The same settings again, with the start moved one seat on."""
    stored = StoredGame.read(game_id)
    game = stored.game
    if stored.seat_of(user.id) is None:
        raise NotSeatedError
    if not (game.is_over and game.is_practice):
        raise RefusedError(_("This game cannot be played again from here."))
    practice = PracticeSettings(
        rules.MODES[game.mode], game.players, game.length, stored.seats[-1].level, game.id.hex, cut
    )
    starter = rules.next_starter(stored.deal.row.starter, game.players)
    return start_practice(user, practice, now, starter=starter)


def lock_and_find_running(user: User, key: str) -> Game | None:
    """Locks the user. Returns the running game that this key started, or checks that they may start one."""
    lock_player(user)
    if key and (game := Game.objects.filter(start_key=key).first()):
        return game
    check_room_for_a_game(user)
    return None


def check_room_for_a_game(user: User) -> None:
    if user.seats.filter(game__finished_at=None, left_at=None).count() >= MOST_RUNNING_GAMES:
        message = _("You have %(count)s games in progress, which is the limit. Finish or resign one first.")
        raise RefusedError(message % {"count": MOST_RUNNING_GAMES})


def practice_seats(user: User, players: int, level: str) -> list[Seat]:
    return [Seat(user=user), *(Seat(level=level) for _seat in range(players - 1))]


def begin(game: Game, seats: Sequence[Seat], pledge: Pledge, now: datetime, starter: int | None = None) -> Game:
    """Save a new game, and deal. Seats beyond the pledge's cuts have none. The caller holds the transaction."""
    pledge.cuts, pledge.is_starter_drawn = [*pledge.cuts, *[""] * (len(seats) - len(pledge.cuts))], starter is None
    first = pledge.shuffle(1)
    game.commitment = first.commitment
    seats = seat_players(game, seats, now)
    pledge.game = game
    pledge.save()
    publish(StoredGame(game, seats, [], dealing.new_deal(game, 1, first.starter() or starter or 0)), now)
    return game


def seat_players(game: Game, seats: Sequence[Seat], now: datetime) -> list[Seat]:
    """Save a new game with its seats in order."""
    game.format, game.mode_values = FORMAT, game.mode_values or rules.MODES[game.mode].to_json()
    game.players, game.created_at, game.scores = len(seats), now, [0, 0]
    game.save(force_insert=True)
    for number, seat in enumerate(seats):
        seat.game, seat.number = game, number
    return Seat.objects.bulk_create(seats)
