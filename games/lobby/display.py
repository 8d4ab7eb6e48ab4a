"""Tables as pages show them."""

from dataclasses import dataclass
from datetime import datetime
from typing import Self

from django.utils.translation import gettext as _

from accounts.models import User
from games import choices
from games.lobby import durations
from games.lobby.models import Invitation, Place, Table
from games.lobby.selectors import open_tables


@dataclass(frozen=True)
class ShownSeat:
    number: int
    compass: str
    place: Place | None
    invitation: Invitation | None
    is_mine: bool
    has_agreed: bool


@dataclass(frozen=True)
class ShownTable:
    table: Table
    chairs: list[ShownSeat]
    host: User | None
    mine: ShownSeat | None
    invitation: Invitation | None
    """The viewer's, if it awaits their answer."""

    @classmethod
    def of(cls, table: Table, viewer_id: int | None, now: datetime) -> Self:
        places = {place.number: place for place in table.places.all()}
        kept = {each.number: each for each in table.invitations.all() if not each.is_declined}
        chairs = [
            ShownSeat(number, compass, place, None, place.user_id == viewer_id, place.has_agreed(now))
            if (place := places.get(number))
            else ShownSeat(number, compass, None, kept.get(number), is_mine=False, has_agreed=False)
            for number, compass in choices.seats()[: table.players]
        ]
        host = next((place.user for place in places.values()), None)
        invitation = next((each for each in kept.values() if each.receiver_id == viewer_id), None)
        return cls(table, chairs, host, next((chair for chair in chairs if chair.is_mine), None), invitation)

    @property
    def sides(self) -> list[list[ShownSeat]]:
        return [self.chairs[0::2], self.chairs[1::2]]

    @property
    def names(self) -> list[str]:
        return [chair.place.user.username for chair in self.chairs if chair.place]

    @property
    def free_seats(self) -> int:
        return self.empty_seats - len(self.invited)

    @property
    def empty_seats(self) -> int:
        return self.table.players - len(self.names)

    @property
    def is_host(self) -> bool:
        return bool(self.mine and self.mine.place and self.mine.place.user == self.host)

    @property
    def may_start(self) -> bool:
        """Whether the viewer can propose to start with computers."""
        return self.is_host and not self.is_asking and not self.awaits_rival

    @property
    def is_asking(self) -> bool:
        """Whether the table waits for its players to agree, and not for more of them."""
        return self.table.is_start_proposed or not self.empty_seats

    @property
    def needs_my_answer(self) -> bool:
        return self.is_asking and self.mine is not None and not self.mine.has_agreed

    @property
    def invited(self) -> list[User]:
        return [chair.invitation.receiver for chair in self.chairs if chair.invitation]

    @property
    def awaits_rival(self) -> bool:
        return any(chair.invitation and chair.invitation.is_challenge for chair in self.chairs)

    @property
    def decliners(self) -> list[User]:
        return [each.receiver for each in self.table.invitations.all() if each.is_declined]

    @property
    def question(self) -> str:
        """What the table asks of the viewer, if anything, in a word."""
        if self.invitation is None:
            return _("Ready?") if self.needs_my_answer else ""
        if self.table.rematch_of_id:
            return _("Rematch?")
        return _("Challenge") if self.invitation.is_challenge else _("Invitation")

    @property
    def expectation(self) -> str:
        return durations.expectation(self.table.mode, self.table.players, self.table.length, self.table.clock)


def tables_of(user: User, now: datetime) -> list[ShownTable]:
    """Where the user waits, or is invited."""
    seated = Place.objects.filter(user=user.id, table__status=Table.Status.OPEN)
    invited = Invitation.objects.filter(receiver=user.id, table__status=Table.Status.OPEN, is_declined=False)
    # Every page asks, and nearly always there are none, so that is found out first and cheaply.
    ids = list(seated.order_by().values_list("table", flat=True).union(invited.order_by().values_list("table")))
    return [ShownTable.of(table, user.id, now) for table in open_tables().filter(id__in=ids)] if ids else []
