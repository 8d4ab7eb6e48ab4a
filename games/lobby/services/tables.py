"""What happens to a table as a whole. The caller holds its lock."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.inbox.services import notify
from accounts.wallet import ledger
from accounts.wallet.models import Entry
from buraco import rules
from common import sockets
from common.errors import RefusedError
from games.choices import STAND_IN
from games.lobby import notices
from games.lobby.models import Place, Table
from games.models import Game, Seat
from games.play.services import dealing, starting
from games.sockets import LOBBY

LIVE_LIFETIME, DAY_LIFETIME = timedelta(hours=1), timedelta(days=7)


def lock(table_id: UUID) -> Table:
    return Table.objects.select_for_update().get(id=table_id)


def check_open(table: Table) -> None:
    if not table.is_open:
        raise RefusedError(_("This game has already started.") if table.game_id else _("This table has closed."))


def expiry(table: Table, now: datetime) -> datetime:
    """A challenge can be answered days later, whatever its clock."""
    return now + (LIVE_LIFETIME if table.is_live and not table.is_challenge else DAY_LIFETIME)


def free_seats(table: Table) -> list[int]:
    """Neither taken nor kept for someone."""
    taken = table.places.values_list("number", flat=True)
    kept = table.invitations.filter(is_declined=False).values_list("number", flat=True)
    return sorted(set(range(table.players)).difference(taken, kept))


def free_seat(table: Table, wanted: int | None) -> int:
    if not (free := free_seats(table)):
        raise RefusedError(_("This table is full."))
    if wanted is not None and wanted not in free:
        raise RefusedError(_("That seat is not free. Please choose another."))
    return free[0] if wanted is None else wanted


def after_reseating(table: Table, now: datetime) -> None:
    """Someone came or went, so whatever was agreed no longer holds."""
    table.is_start_proposed, table.expires_at = False, expiry(table, now)
    table.places.update(agreed_at=None)
    if not table.places.exists():
        table.status = Table.Status.EMPTIED
    after_change(table, now)


def after_change(table: Table, now: datetime, also_tell: Iterable[int] = ()) -> None:
    """Start the game if it can start, save the table, and tell the pages that show it."""
    places = list(table.places.select_related("user"))
    if table.is_open and _can_start(table, places, now):
        table.status, table.game = Table.Status.STARTED, _start_game(table, places, now)
    table.save()
    news: sockets.Messages = [(f"table.{table.id}", {"topic": "table"})]
    if table.is_listed:
        news.append((LOBBY, {"topic": "lobby"}))
    invited = table.invitations.values_list("receiver", flat=True)
    sockets.send(news + sockets.topic_changed("games", {*also_tell, *invited, *(place.user_id for place in places)}))


def refund(table: Table, places: Iterable[Place], key: str, now: datetime) -> None:
    legs = [
        leg
        for place in places
        for leg in ledger.move(
            table.bet, ledger.escrow(place.user_id), ledger.purse(place.user_id), Entry.Reason.RETURNED
        )
    ]
    ledger.transfer(key, legs, now, about=rules.MODES[table.mode].title, link=table.get_absolute_url())


def expire_stale(now: datetime) -> None:
    stale = Table.objects.filter(status=Table.Status.OPEN, expires_at__lte=now)
    for table_id in list(stale.values_list("id", flat=True)):
        with transaction.atomic():
            if table := stale.select_for_update().filter(id=table_id).first():
                close(table, Table.Status.EXPIRED, now)


def close(table: Table, status: Table.Status, now: datetime, by: int | None = None) -> None:
    """There will be no game, so every stake goes back. `by` is the player who closed it, and needs no notice."""
    places = list(table.places.all())
    refund(table, places, f"expire/{table.id}", now)
    notify((place.user_id for place in places if place.user_id != by), notices.TABLE, table.id, now)
    table.status = status
    after_change(table, now)


def _can_start(table: Table, places: list[Place], now: datetime) -> bool:
    is_full = len(places) == table.players
    if is_full and not table.is_live:
        return True
    return (is_full or table.is_start_proposed) and all(place.has_agreed(now) for place in places)


def _start_game(table: Table, places: list[Place], now: datetime) -> Game:
    people = {place.number: place.user for place in places}
    seats = [Seat(user=people[number]) if number in people else Seat(level=STAND_IN) for number in range(table.players)]
    game = Game(mode=table.mode, length=table.length, bet=table.bet, clock=table.clock, is_public=not table.is_private)
    last_deal = table.rematch_of.deals.last() if table.rematch_of else None
    starter = rules.next_starter(last_deal.starter, table.players) if last_deal else None
    pledge, cuts = table.pledge or dealing.new_pledge(), {place.number: place.cut for place in places}
    pledge.cuts = [cuts.get(number, "") for number in range(table.players)]
    return starting.begin(game, seats, pledge, now, starter)
