"""Sitting down from a table's own page, which takes one press."""

from datetime import datetime
from uuid import UUID

from accounts.models import User
from buraco.rules.sides import partner_of
from games.lobby.models import Place, Table
from games.lobby.services import readiness, seating, tables


def seat_beside(table: Table, inviter: Place | None) -> int | None:
    """The seat of the inviter's partner if it is free. None means any seat."""
    partner = partner_of(inviter.number, table.players) if inviter else None
    return partner if partner in tables.free_seats(table) else None


def join_ready(table_id: UUID, user: User, now: datetime, seat: int | None, cut: str) -> Table:
    """Sit down. Whoever fills a live table has just read its terms and is plainly here, so that counts as Ready."""
    with seating.as_player(user, now):
        table = seating.join(table_id, user, now, seat, cut)
        if table.is_open and table.places.count() == table.players:
            return readiness.agree(table_id, user, now)
        return table
