"""Sitting down at a table, and getting up again."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from uuid import UUID

from django.conf import settings
from django.contrib.humanize.templatetags.humanize import intcomma
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.inbox.services import notify
from accounts.models import User
from accounts.wallet import ledger
from accounts.wallet.models import Entry
from accounts.wallet.services import balance_of, provide_for
from buraco.rules import MODES
from games.choices import DEFAULT_MODE
from games.lobby import notices
from games.lobby.models import Table
from games.lobby.services import agreeing, tables
from games.models import Game
from games.services import start
from games.services.errors import NotSeatedError, RefusedError

MOST_OPEN_TABLES = 20


def open_table(user: User, table: Table, now: datetime, *, seat: int = 0, key: str = "") -> Table:
    """`table` is unsaved, and holds the settings."""
    with _as_player(user, now):
        return _repeat_of(user, key, like=table) or _open(user, table, now, seat, key)


def join(table_id: UUID, user: User, now: datetime, seat: int | None = None) -> Table:
    """Take the given seat, or any. Someone who is already at the table moves to it, for no second stake."""
    with _as_player(user, now):
        table = tables.lock(table_id)
        if (mine := table.places.filter(user=user).first()) is None:
            tables.check_open(table)
            _sit(table, user, _free_seat(table, seat), now)
        elif table.is_open and seat not in (None, mine.number):
            mine.number = _free_seat(table, seat)
            mine.save(update_fields=["number"])
            tables.after_reseating(table, now)
        return table


def play_now(user: User, bet: int, clock: str, now: datetime, key: str = "") -> Table:
    """The oldest public table with this clock and at most this bet. Failing that, one of the user's own."""
    with _as_player(user, now):
        if table := _repeat_of(user, key):
            return table
        suitable = Table.objects.filter(status=Table.Status.OPEN, is_private=False, clock=clock, bet__lte=bet)
        affordable = suitable.exclude(places__user=user).filter(bet__lte=balance_of(user).free, expires_at__gt=now)
        for table_id in affordable.order_by("created_at").values_list("id", flat=True):
            table = tables.lock(table_id)
            if table.is_open and table.places.count() < table.players:
                _sit(table, user, _free_seat(table, None), now, key)
                return table
        waiting = suitable.filter(places__user=user, bet=bet).order_by("created_at").first()
        return waiting or _open(user, Table(mode=DEFAULT_MODE, players=2, length=1, bet=bet, clock=clock), now, 0, key)


def rematch(game_id: UUID, user: User, now: datetime) -> Table:
    """The first to ask opens a private table with the same settings, and the others take their old seats at it."""
    with _as_player(user, now):
        game = Game.objects.select_for_update(no_key=True).get(id=game_id)
        if (seat := game.seats.filter(user=user).first()) is None or game.is_practice:
            raise NotSeatedError
        if not game.is_over:
            raise RefusedError(_("This game is still in progress."))
        if running := game.rematch_tables.filter(game__finished_at=None, game__seats__user=user).first():
            return running
        if offer := game.rematch_tables.filter(status=Table.Status.OPEN).first():
            is_free = not offer.places.filter(number=seat.number).exists()
            return join(offer.id, user, now, seat.number if is_free else None)
        return _offer_rematch(game, user, seat.number, now)


@transaction.atomic
def leave(table_id: UUID, user: User, now: datetime) -> Table:
    """Free before the start."""
    table = tables.lock(table_id)
    if mine := table.places.filter(user=user).first():
        tables.check_open(table)
        tables.refund(table, [mine], f"unstake/{mine.id}", now)
        mine.delete()
        tables.after_reseating(table, now)
    return table


@transaction.atomic
def turn_down_rematch(table_id: UUID, user: User, now: datetime) -> Table:
    table = tables.lock(table_id)
    if table.rematch_of is None or not table.rematch_of.seats.filter(user=user).exists():
        raise RefusedError(_("This rematch was not offered to you."))
    if table.is_open:
        tables.close(table, now)
    return table


def _offer_rematch(game: Game, user: User, seat: int, now: datetime) -> Table:
    others = list(User.objects.filter(seats__game=game).exclude(id=user.id))
    if not all(other.is_active for other in others):
        raise RefusedError(_("A player of this game has closed their account, so there can be no rematch."))
    terms = {name: getattr(game, name) for name in ("mode", "players", "length", "clock")}
    table = Table(**terms, bet=max(game.bet, settings.MINIMUM_BET), is_private=True, rematch_of=game)
    _open(user, table, now, seat, "")
    notify((other.id for other in others), notices.TABLE, table.id, now)
    return table if others else agreeing.propose_start(table.id, user, now)


@contextmanager
def _as_player(user: User, now: datetime) -> Iterator[None]:
    if user.is_guest:
        raise RefusedError(_("Games with people need an account."))
    provide_for(user, now)
    with transaction.atomic():
        start.lock_player(user)
        yield


def _repeat_of(user: User, key: str, like: Table | None = None) -> Table | None:
    """Where this same form has already seated the user, with the same settings if any are given."""
    if not key:
        return None
    names = ("mode", "players", "length", "bet", "clock", "is_private") if like else ()
    seated = Table.objects.filter(places__user=user, places__key=key, **{name: getattr(like, name) for name in names})
    return seated.exclude(status=Table.Status.EXPIRED).filter(game__finished_at=None).first()


def _open(user: User, table: Table, now: datetime, seat: int, key: str) -> Table:
    table.created_at, table.expires_at = now, tables.expiry(table, now)
    table.save(force_insert=True)
    _sit(table, user, _free_seat(table, seat), now, key)
    return table


def _free_seat(table: Table, wanted: int | None) -> int:
    taken = set(table.places.values_list("number", flat=True))
    free = [number for number in range(table.players) if number not in taken]
    if not free:
        raise RefusedError(_("This table is full."))
    if wanted is not None and wanted not in free:
        raise RefusedError(_("That seat is not free. Please choose another."))
    return free[0] if wanted is None else wanted


def _sit(table: Table, user: User, number: int, now: datetime, key: str = "") -> None:
    start.check_room_for_a_game(user)
    if user.places.filter(table__status=Table.Status.OPEN).count() >= MOST_OPEN_TABLES:
        message = _("You are waiting at %(count)s tables, which is the limit. Leave one first.")
        raise RefusedError(message % {"count": MOST_OPEN_TABLES})
    place = table.places.create(user=user, number=number, key=key)
    stake = ledger.move(table.bet, ledger.purse(user.id), ledger.escrow(user.id), Entry.Reason.STAKED)
    try:
        ledger.transfer(f"stake/{place.id}", stake, now, about=MODES[table.mode].title, link=table.get_absolute_url())
    except ledger.NotEnoughCoinsError as error:
        message = _("The bet is %(bet)s coins, and you have %(coins)s that are not already staked.")
        raise RefusedError(message % {"bet": intcomma(table.bet), "coins": intcomma(error.available)}) from None
    tables.after_reseating(table, now)
    if table.is_open and table.places.count() == table.players:
        notify(table.places.exclude(user=user).values_list("user", flat=True), notices.TABLE, table.id, now)
