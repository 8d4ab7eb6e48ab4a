"""A large site's rows, written in bulk. They have no deals or moves, which only a game's own pages read."""

from datetime import timedelta
from random import Random

from django.db import connection, transaction
from django.utils import timezone

from accounts.models import User
from accounts.wallet.models import Entry, Transfer, Wallet
from buraco.rules import MODES
from buraco.rules.sides import SIDES, side_of
from games.kinds import GameKind
from games.lobby.models import Place, Table
from games.models import Award, Game, Rating, Seat, Tally
from games.store import FORMAT

from . import fixtures

# The games, players and open tables in one batch.
BATCH = 5000
_PLAYERS = 100
_OPEN_TABLES = 25
_ONE_RUNNING_IN = 10
_SHARE_PUBLIC = 0.5
_BET = 6000


@transaction.atomic
def add_batch(number: int) -> list[fixtures.SignedInUser]:
    """Add a batch of players, who have a hundred games each on average, and return them."""
    chance = Random(number)
    now = timezone.now()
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
        Award(game=game, winner=winner, loser=loser, points=60, awarded_at=game.moved_at)
        for game, (winner, loser) in zip(games, pairs, strict=True)
        if game.is_over
    )
    _add_tables([_table(game) for game in games], pairs)
    hosts = users[:_OPEN_TABLES]
    _add_tables([_table(None) for _host in hosts], [[host] for host in hosts])
    transfers = Transfer.objects.bulk_create(Transfer(key=str(game.id), made_at=game.moved_at) for game in games)
    legs = [(Entry.Reason.WON, _BET), (Entry.Reason.LOST, -_BET)] * 2
    Entry.objects.bulk_create(
        Entry(transfer=transfer, wallet=chance.choice(purses), reason=reason, amount=amount, balance_after=0)
        for transfer in transfers
        for reason, amount in legs
    )
    return members


def let_statistics_catch_up() -> None:
    """Do what PostgreSQL's autovacuum would have done, had the games come over a year."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")


def _game(index: int, chance: Random) -> Game:
    now = timezone.now()
    mode = chance.choice(list(MODES))
    terms = {"mode": mode, "mode_values": MODES[mode].to_json(), "players": 2, "length": 1, "bet": _BET, "clock": "3d"}
    game = Game(
        kind=GameKind.PEOPLE, format=FORMAT, is_public=chance.random() < _SHARE_PUBLIC, scores=[0] * len(SIDES), **terms
    )
    is_running = index % _ONE_RUNNING_IN == 0
    if not is_running:
        game.created_at = game.moved_at = game.finished_at = now - timedelta(days=chance.uniform(1, 365))
        game.outcome = Game.Outcome.PLAYED
        game.winner = side_of(0)
    else:
        game.created_at = game.moved_at = game.turn_started_at = now - timedelta(days=chance.random())
        game.turn = chance.randrange(game.players)
        game.deadline = game.moved_at + timedelta(days=3)
        game.wake_at = game.deadline
    return game


def _table(game: Game | None) -> Table:
    """The table at which the game began, or an open one."""
    now = timezone.now()
    table = Table(mode="open", players=2, length=1, bet=_BET, clock="3d", created_at=now, expires_at=now + timedelta(1))
    if game:
        table.game = game
        table.status = Table.Status.STARTED
        table.created_at = game.created_at
    return table


def _add_tables(tables: list[Table], seated: list[list[User]]) -> None:
    Table.objects.bulk_create(tables)
    Place.objects.bulk_create(
        Place(table=table, number=seat, user=user)
        for table, users in zip(tables, seated, strict=True)
        for seat, user in enumerate(users)
    )
