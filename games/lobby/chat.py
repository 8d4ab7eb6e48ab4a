"""A table's waiting room, as a place to chat."""

from django.db.models import QuerySet
from django.urls import reverse

from accounts.models import User
from games.chat.rooms import GameRoom, Room
from games.lobby.models import Table
from games.lobby.services import tables


def room_at(table: Table) -> Room:
    """The waiting room until the game starts, and from then on the game."""
    return GameRoom(table.game) if table.game else TableRoom(table)


class TableRoom(Room):
    def __init__(self, table: Table) -> None:
        self.id = table.id
        self.columns = {"waiting_room": table.id}
        self.url = reverse("lobby:chat", args=[table.id])
        self.table_url = table.get_absolute_url()
        self.commitment = table.pledge.commitment if table.pledge else ""
        self.is_open = table.is_open

    def people(self) -> QuerySet[User]:
        return User.objects.filter(places__table=self.id)

    def for_writing(self) -> Room:
        """Lock the table, so that a line cannot be left behind by a game that starts at the same moment."""
        table = tables.lock(self.id)
        if table.game is None:
            tables.check_open(table)
        return room_at(table)
