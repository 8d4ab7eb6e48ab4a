"""Tables as pages show them."""

from dataclasses import dataclass
from datetime import datetime
from typing import Self

from django.db.models import QuerySet

from accounts.models import User
from games import choices
from games.lobby import durations
from games.lobby.models import Place, Table


@dataclass(frozen=True)
class Chair:
    number: int
    compass: str
    place: Place | None
    is_mine: bool
    has_agreed: bool


@dataclass(frozen=True)
class ShownTable:
    table: Table
    chairs: list[Chair]
    host: User | None
    mine: Chair | None

    @classmethod
    def of(cls, table: Table, viewer_id: int | None, now: datetime) -> Self:
        places = {place.number: place for place in table.places.all()}
        chairs = [
            Chair(number, compass, place, place.user_id == viewer_id, place.has_agreed(now))
            if (place := places.get(number))
            else Chair(number, compass, None, is_mine=False, has_agreed=False)
            for number, compass in choices.seats()[: table.players]
        ]
        host = next((place.user for place in places.values()), None)
        return cls(table, chairs, host, next((chair for chair in chairs if chair.is_mine), None))

    @property
    def sides(self) -> list[list[Chair]]:
        return [self.chairs[0::2], self.chairs[1::2]]

    @property
    def names(self) -> list[str]:
        return [chair.place.user.username for chair in self.chairs if chair.place]

    @property
    def free_seats(self) -> int:
        return self.table.players - len(self.names)

    @property
    def is_host(self) -> bool:
        return bool(self.mine and self.mine.place and self.mine.place.user == self.host)

    @property
    def is_asking(self) -> bool:
        """Whether the table waits for its players to agree, and not for more of them."""
        return self.table.is_start_proposed or not self.free_seats

    @property
    def needs_my_answer(self) -> bool:
        return self.is_asking and self.mine is not None and not self.mine.has_agreed

    @property
    def invited(self) -> list[User]:
        """The players of the last game who have not yet sat down for its rematch."""
        if self.table.rematch_of is None:
            return []
        return list(User.objects.filter(seats__game=self.table.rematch_of).exclude(places__table=self.table))

    @property
    def expectation(self) -> str:
        return durations.expectation(self.table.mode, self.table.players, self.table.length, self.table.clock)


def open_tables() -> QuerySet[Table]:
    return Table.objects.filter(status=Table.Status.OPEN).prefetch_related("places__user").order_by("created_at")


def tables_of(user: User, now: datetime) -> list[ShownTable]:
    """Where the user waits, and the rematches offered to them."""
    mine = open_tables().filter(places__user=user) | open_tables().filter(rematch_of__seats__user=user)
    return [ShownTable.of(table, user.id, now) for table in mine.distinct()]
