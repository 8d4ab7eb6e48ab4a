"""A large site's rows, written in bulk. They have no deals or moves, which only a game's own pages read."""

from datetime import timedelta
from random import Random

from django.db import connection, transaction
from django.utils import timezone

from accounts.models import User
from accounts.wallet.models import Entry, Transfer, Wallet
from buraco.rules import MODES
from games.kinds import GameKind
from games.lobby.models import Place, Table
from games.models import Award, Game, Rating, Seat, Tally
from games.store import FORMAT

from . import fixtures

# In a batch, one game in ten is running, and half of all games are public.
BATCH = 5000
_PLAYERS = 100
_OPEN_TABLES = 25
_BET = 6000


@transaction.atomic
def add_batch(number: int) -> list[fixtures.Member]:
    """New players, with a hundred games each on average."""
    chance, now = Random(number), timezone.now()
    members = fixtures.sign_up_many(f"Club {number}", _PLAYERS)
    users = [member.user for member in members]
    purses = Wallet.objects.bulk_create(Wallet(user=user, kind=Wallet.Kind.PURSE, balance=10**6) for user in users)
    Rating.objects.bulk_create(Rating(user=user, mu=chance.gauss(25, 4), games=100) for user in users)
    Tally.objects.bulk_create(
        Tally(user=user, period=period, points=chance.randrange(1, 5000))
        for user in users
        for period in Tally.periods_at(now)
    )

    games = Game.objects.bulk_create(_game(index, chance) for index in range(BATCH))
    pairs = [chance.sample(users, 2) for _game in games]
    Seat.objects.bulk_create(
        Seat(game=game, number=seat, user=user)
        for game, pair in zip(games, pairs, strict=True)
        for seat, user in enumerate(pair)
    )
    Award.objects.bulk_create(
        Award(game=game, winner=pair[0], loser=pair[1], points=60, awarded_at=game.moved_at)
        for game, pair in zip(games, pairs, strict=True)
        if game.is_over
    )
    _add_tables([*games, *[None] * _OPEN_TABLES], pairs + [[user] for user in users[:_OPEN_TABLES]])
    transfers = Transfer.objects.bulk_create(Transfer(key=str(game.id), made_at=game.moved_at) for game in games)
    Entry.objects.bulk_create(
        Entry(transfer=transfer, wallet=chance.choice(purses), reason=reason, amount=amount, balance_after=0)
        for transfer in transfers
        for reason, amount in ((Entry.Reason.WON, _BET), (Entry.Reason.LOST, -_BET)) * 2
    )
    return members


def let_statistics_catch_up() -> None:
    """As PostgreSQL's autovacuum would have, had the games come over a year."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")


def _game(index: int, chance: Random) -> Game:
    now, mode = timezone.now(), chance.choice(list(MODES))
    terms = {"mode": mode, "mode_values": MODES[mode].to_json(), "players": 2, "length": 1, "bet": _BET, "clock": "3d"}
    game = Game(kind=GameKind.PEOPLE, format=FORMAT, is_public=chance.random() < 1 / 2, scores=[0, 0], **terms)
    if index % 10:
        game.created_at = game.moved_at = game.finished_at = now - timedelta(days=chance.uniform(1, 365))
        game.outcome, game.winner = Game.Outcome.PLAYED, 0
    else:
        game.created_at = game.moved_at = game.turn_started_at = now - timedelta(days=chance.random())
        game.turn, game.deadline = chance.randrange(2), game.moved_at + timedelta(days=3)
        game.wake_at = game.deadline
    return game


def _add_tables(games: list[Game | None], seated: list[list[User]]) -> None:
    now = timezone.now()
    terms = {"mode": "open", "players": 2, "length": 1, "bet": _BET, "clock": "3d", "expires_at": now + timedelta(1)}
    tables = Table.objects.bulk_create(
        Table(game=game, status=Table.Status.STARTED, created_at=game.created_at, **terms)
        if game
        else Table(created_at=now, **terms)
        for game in games
    )
    Place.objects.bulk_create(
        Place(table=table, number=seat, user=user)
        for table, users in zip(tables, seated, strict=True)
        for seat, user in enumerate(users)
    )
