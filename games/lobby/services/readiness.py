"""Starting with computers in the empty seats, and being ready for a live game."""

from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Case, Value, When
from django.utils.translation import gettext as _

from accounts.inbox.services import notify
from accounts.models import User
from common.errors import RefusedError
from games.lobby import notices
from games.lobby.models import PRESENCE, Place, Table
from games.lobby.services import tables


@transaction.atomic
def propose_start(table_id: UUID, user: User, now: datetime) -> Table:
    table, mine = _lock(table_id, user)
    if not table.is_open:
        return table
    if table.places.first() != mine:
        raise RefusedError(_("Only the player who opened the table can start it."))
    if table.invitations.filter(is_challenge=True).exists():
        raise RefusedError(_("This challenge has not been answered yet."))
    if not table.is_start_proposed:
        table.is_start_proposed = True
        notify(table.places.exclude(user=user).values_list("user", flat=True), notices.TABLE, table.id, now)
    return _agree(table, mine, now)


@transaction.atomic
def agree(table_id: UUID, user: User, now: datetime) -> Table:
    table, mine = _lock(table_id, user)
    if not table.is_open:
        return table
    if not table.is_start_proposed and table.places.count() < table.players:
        raise RefusedError(_("The table has changed, and is waiting for players again."))
    return _agree(table, mine, now)


@transaction.atomic
def decline(table_id: UUID, user: User, now: datetime) -> Table:
    """Refuse to start with computers, and go on waiting for people."""
    table, _mine = _lock(table_id, user)
    if table.is_open:
        tables.after_reseating(table, now)
    return table


def still_here(table: Table, user: User, now: datetime) -> None:
    """Note that the player has fetched the table's page.

    At a live table that keeps them ready. It never makes anyone ready, and so never starts a game.
    """
    mine = table.places.filter(user=user)
    if not table.is_open:
        mine.filter(has_news=True).update(has_news=False)
    elif table.is_live:
        mine.update(seen_at=now, agreed_at=Case(When(agreed_at__gte=now - PRESENCE, then=Value(now))))


def _lock(table_id: UUID, user: User) -> tuple[Table, Place]:
    table = tables.lock(table_id)
    mine = table.places.filter(user=user).first()
    if mine is None:
        raise RefusedError(_("You are not seated at this table."))
    return table, mine


def _agree(table: Table, mine: Place, now: datetime) -> Table:
    mine.agreed_at = now
    mine.save(update_fields=["agreed_at"])
    tables.after_change(table, now)
    return table
