"""Clearing away the chat of tables that closed with no game."""

from datetime import datetime, timedelta

from games.lobby.models import Table
from games.models import Bookmark, ChatLine

# Long enough for a line to be reported.
KEPT_FOR = timedelta(days=30)


def forget_closed_rooms(now: datetime) -> None:
    open_tables = Table.objects.filter(status=Table.Status.OPEN).values("id")
    lines = ChatLine.objects.filter(game=None)
    lines.filter(said_at__lte=now - KEPT_FOR).exclude(waiting_room__in=open_tables).delete()
    Bookmark.objects.filter(game=None).exclude(waiting_room__in=lines.values("waiting_room")).delete()
