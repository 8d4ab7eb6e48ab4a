"""Starting a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import cast
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locks import lock_player
from accounts.models import User
from buraco import rules
from buraco.bots import levels
from buraco.rules.sides import SIDES
from common.errors import RefusedError
from common.locks import mark_locked
from games.errors import NotSeatedError
from games.kinds import GameKind
from games.models import Game, Pledge, Seat, SharedDeck
from games.play.services import dealing
from games.play.services.publishing import publish
from games.rule_sets.chosen import ChosenRules, rules_of
from games.store import FORMAT, StoredGame

MOST_RUNNING_GAMES = 100


@dataclass(frozen=True)
class PracticeSettings:
    """What a player chooses for a game against the computer."""

    mode: rules.Mode
    players: int
    length: int
    level: str
    key: str = ""
    """Identifies the form that was sent."""
    cut: str = ""
    rules_name: str = ""

    @property
    def chosen_rules(self) -> ChosenRules:
        return ChosenRules(self.mode, self.rules_name)


@transaction.atomic
def start_practice(user: User, settings: PracticeSettings, now: datetime, *, starter: int | None = None) -> Game:
    """Start a practice game. The same form sent again, as by a double click, returns the game that it started."""
    key = _start_key(user, settings)
    if running := lock_and_find_running(user, key):
        return running
    game = Game(kind=GameKind.PRACTICE, length=settings.length, start_key=key, **settings.chosen_rules.columns)
    seats = solo_seats(user, settings.players, settings.level)
    return begin(game, seats, _practice_pledge(settings), now, starter)


def rematch(game_id: UUID, user: User, now: datetime, cut: str = "") -> Game:
    """Start a practice game with a finished one's settings, and the start moved one seat on."""
    stored = StoredGame.read(game_id)
    game = stored.game
    if stored.seat_of(user.id) is None:
        raise NotSeatedError
    if not (game.is_over and game.traits.is_solo):
        raise RefusedError(_("This game cannot be played again from here."))
    level = stored.seats[-1].level
    settings = PracticeSettings(
        rules_of(game).mode, game.players, game.length, level, game.id.hex, cut, game.rules_name
    )
    starter = rules.next_starter(stored.deal.row.starter, game.players)
    return start_practice(user, settings, now, starter=starter)


def lock_and_find_running(user: User, key: str) -> Game | None:
    """Lock the user, and return the running game that this key started. If there is none, check that one may start."""
    lock_player(user)
    running = Game.objects.filter(start_key=key).first() if key else None
    if running is None:
        check_room_for_a_game(user)
    return running


def check_room_for_a_game(user: User) -> None:
    if user.seats.in_play().count() >= MOST_RUNNING_GAMES:
        message = _("You have %(count)s games in progress, which is the limit. Finish or resign one first.")
        raise RefusedError(message % {"count": MOST_RUNNING_GAMES})


def solo_seats(user: User, players: int, level: str) -> list[Seat]:
    """Unsaved seats: the user's, then computers."""
    computers = [Seat(level=level) for _seat in range(players - 1)]
    return [Seat(user=user), *computers]


@transaction.atomic(savepoint=False)
def begin(game: Game, seats: Sequence[Seat], pledge: Pledge, now: datetime, starter: int | None = None) -> Game:
    """Save a new game, and deal. Unless a `starter` is given, the shuffle draws one."""
    missing_cuts = len(seats) - len(pledge.cuts)
    pledge.cuts = [*pledge.cuts, *[""] * missing_cuts]
    pledge.is_starter_drawn = starter is None
    if starter is None:
        starter = cast("int", pledge.shuffle(1).starter())
    game.commitment = pledge.commitment
    seats = create_game(game, seats, now)
    pledge.game = game
    pledge.save()
    deal = dealing.new_deal(game, 1, starter)
    publish(StoredGame(game, seats, [], deal), now)
    return game


def begin_on_shared_deck(game: Game, seats: Sequence[Seat], deck: SharedDeck, now: datetime) -> Game:
    """Like `begin`, with the same cards and starter as the deck's other games. Nobody cuts."""
    game.shared_deck = deck
    return begin(game, seats, Pledge(root=deck.root), now)


def create_game(game: Game, seats: Sequence[Seat], now: datetime) -> list[Seat]:
    """Save a new game and its seats, with no deal yet."""
    if game.traits.has_shared_deck != (game.shared_deck is not None):
        raise ValueError(f"A {game.kind} game has a shared deck only if its kind says so, and then always")
    if not game.mode_values:
        game.mode_values = rules.MODES[game.mode].to_json()
    game.format = FORMAT
    game.edition = levels.EDITION
    game.players = len(seats)
    game.scores = [0 for _side in SIDES]
    game.created_at = now
    game.save(force_insert=True)
    mark_locked(game)
    for number, seat in enumerate(seats):
        seat.game = game
        seat.number = number
    return Seat.objects.bulk_create(seats)


def _start_key(user: User, settings: PracticeSettings) -> str:
    if not settings.key:
        return ""
    digest = settings.chosen_rules.digest
    return f"{user.id}/{digest}/{settings.players}/{settings.length}/{settings.level}/{settings.key}"


def _practice_pledge(settings: PracticeSettings) -> Pledge:
    """A cut counts only if the secret was fixed before the cut was sent, and has not been dealt from."""
    if not settings.key or Pledge.objects.filter(key=settings.key).exists():
        return dealing.new_pledge()
    pledge = dealing.pledge_on_form(settings.key)
    pledge.cuts = [dealing.tidy_cut(settings.cut)]
    return pledge
