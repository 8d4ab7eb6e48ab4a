"""What happens to a table as a whole: its free seats, its start, and its closing."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.inbox.services import notify
from accounts.wallet import ledger
from accounts.wallet.models import Entry
from buraco import rules
from common import locks, sockets
from common.errors import RefusedError
from games.chat.services import carry_into_game
from games.choices import STAND_IN
from games.kinds import GameKind
from games.lobby import notices
from games.lobby.models import Place, Table
from games.lobby.selectors import places_of_those_here
from games.models import Game, Seat
from games.play.services import dealing, starting
from games.rule_sets.chosen import rules_of
from games.sockets import LOBBY_CHANGED

LIVE_LIFETIME = timedelta(hours=1)
DAY_LIFETIME = timedelta(days=7)


def lock(table_id: UUID) -> Table:
    return locks.lock_one(Table.objects.all(), id=table_id)


def check_open(table: Table) -> None:
    if table.game_id:
        raise RefusedError(_("This game has already started."))
    if not table.is_open:
        raise RefusedError(_("This table has closed."))


def expiry(table: Table, now: datetime) -> datetime:
    """When the table closes if nothing more happens. A challenge can be answered days later, whatever its clock."""
    if table.is_live and not table.is_challenge:
        return now + LIVE_LIFETIME
    return now + DAY_LIFETIME


def free_seats(table: Table) -> list[int]:
    """The seats that are neither taken nor kept for someone."""
    taken = table.places.values_list("number", flat=True)
    kept = table.invitations.filter(is_declined=False).values_list("number", flat=True)
    return sorted(set(range(table.players)).difference(taken, kept))


def free_seat(table: Table, wanted: int | None) -> int:
    """The wanted seat if it is free, or the first free one if none is wanted."""
    free = free_seats(table)
    if not free:
        raise RefusedError(_("This table is full."))
    if wanted is None:
        return free[0]
    if wanted not in free:
        raise RefusedError(_("That seat is not free. Please choose another."))
    return wanted


def after_reseating(table: Table, now: datetime) -> None:
    """Forget whatever was agreed, because someone has come or gone. Then do as `after_change` does."""
    table.is_start_proposed = False
    if _is_renewed(table, now):
        table.expires_at = expiry(table, now)
    table.places.update(agreed_at=None)
    if not table.places.exists():
        table.status = Table.Status.EMPTIED
    after_change(table, now)


def after_change(table: Table, now: datetime, also_tell: Iterable[int] = ()) -> None:
    """Start the game if it can start, save the table, and tell the pages that show it. Every change ends here."""
    locks.check_locked(table)
    places = list(table.places.select_related("user"))
    if table.is_open and _can_start(table, places, now):
        # A block is stored before its tables are cleared, and this start may have come in between.
        if unwelcome := latest_across_a_block(table):
            unseat(table, unwelcome, now)
            return
        table.game = _start_game(table, places, now)
        carry_into_game(table.id, table.game)
        table.status = Table.Status.STARTED
    table.save()

    messages: sockets.Messages = [(f"table.{table.id}", {"topic": "table"})]
    if table.is_listed:
        messages.append(LOBBY_CHANGED)
    seated = [place.user_id for place in places]
    invited = table.invitations.values_list("receiver", flat=True)
    messages += sockets.topic_changed("games", {*seated, *invited, *also_tell})
    sockets.send(messages)


def transfer(table: Table, key: str, legs: list[ledger.Leg], now: datetime) -> None:
    """Move coins, with a line in the players' statements that links to the table."""
    locks.check_locked(table)
    ledger.transfer(key, legs, now, about=rules.MODES[table.mode].title, link=table.get_absolute_url())


def refund(table: Table, places: Iterable[Place], key: str, now: datetime) -> None:
    legs = []
    for place in places:
        legs += ledger.move(table.bet, ledger.escrow(place.user_id), ledger.purse(place.user_id), Entry.Reason.RETURNED)
    transfer(table, key, legs, now)


def unseat(table: Table, place: Place, now: datetime, by: int | None = None) -> None:
    """Free the place, return its stake, and withdraw the invitations that its player sent."""
    sent = table.invitations.filter(sender=place.user_id)
    if table.needs_everyone or sent.filter(is_challenge=True).exists():
        close(table, Table.Status.DROPPED, now, by)
        return
    refund(table, [place], f"unstake/{place.id}", now)
    place.delete()
    unanswered = sent.filter(is_declined=False)
    sockets.send(sockets.topic_changed("games", [place.user_id, *unanswered.values_list("receiver", flat=True)]))
    unanswered.delete()
    after_reseating(table, now)


def latest_across_a_block(table: Table) -> Place | None:
    """Of those who have blocked someone at the table, or are blocked by someone there, the last to sit down."""
    seated = table.places.values("user")
    has_a_block = Q(user__blocks__blocked__in=seated) | Q(user__blocks_against__blocker__in=seated)
    return table.places.filter(has_a_block).last()


def expire_stale(now: datetime) -> None:
    stale = Table.objects.filter(status=Table.Status.OPEN, expires_at__lte=now)
    for table_id in list(stale.values_list("id", flat=True)):
        with transaction.atomic():
            # It finds nothing if someone has sat down meanwhile.
            for table in locks.lock(stale.filter(id=table_id)):
                close(table, Table.Status.EXPIRED, now)


def close(table: Table, status: Table.Status, now: datetime, by: int | None = None) -> None:
    """Close the table with no game, and return every stake. `by` is the player who closed it, and needs no notice."""
    places = list(table.places.all())
    refund(table, places, f"expire/{table.id}", now)
    notify((place.user_id for place in places if place.user_id != by), notices.TABLE, table.id, now)
    table.places.exclude(user=by).update(has_news=True)
    table.status = status
    table.expires_at = now
    after_change(table, now)


def _is_renewed(table: Table, now: datetime) -> bool:
    """Others' coming and going must not keep a live table open for a host who has gone."""
    if not table.is_live or table.is_challenge:
        return True
    return places_of_those_here(now).filter(id__in=table.places.values("id")[:1]).exists()


def _can_start(table: Table, places: list[Place], now: datetime) -> bool:
    """A full table on a day clock starts at once. Live play, or computers in empty seats, need everyone's word."""
    if table.starts_with(len(places)):
        return True
    is_full = len(places) == table.players
    return (is_full or table.is_start_proposed) and all(place.has_agreed(now) for place in places)


def _start_game(table: Table, places: list[Place], now: datetime) -> Game:
    seats = [Seat(level=STAND_IN) for _number in range(table.players)]
    cuts = [""] * table.players
    for place in places:
        seats[place.number] = Seat(user=place.user)
        cuts[place.number] = place.cut
    pledge = table.pledge or dealing.new_pledge()
    pledge.cuts = cuts
    game = Game(
        kind=GameKind.PEOPLE,
        **rules_of(table).columns,
        length=table.length,
        bet=table.bet,
        clock=table.clock,
        is_public=not table.is_private,
    )
    return starting.begin(game, seats, pledge, now, _starter(table))


def _starter(table: Table) -> int | None:
    """In a rematch the start moves one seat on. Otherwise the shuffle draws it."""
    last_deal = table.rematch_of.deals.last() if table.rematch_of else None
    if last_deal is None:
        return None
    return rules.next_starter(last_deal.starter, table.players)
