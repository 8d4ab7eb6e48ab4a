"""A table and its seats from one viewer's point of view, as lists and the waiting room draw them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple, Self

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from buraco.rules.sides import of_side, other_side, partner_of, side_of
from games.display.labels import Pill
from games.display.places import around, opposite
from games.lobby.durations import Estimate, estimates
from games.lobby.models import Invitation, Place, Table
from games.lobby.selectors import open_tables_of
from games.names import joined


@dataclass(frozen=True, kw_only=True)
class ShownSeat:
    number: int
    place: Place | None = None
    invitation: Invitation | None = None
    """The invitation for which an empty seat is kept."""
    is_mine: bool = False
    has_agreed: bool = False
    name: str = ""
    """Of whoever is seated or invited, which is “You” for the viewer."""
    shows_invitation: bool = False
    may_withdraw: bool = False
    """Whether the viewer can withdraw the invitation."""

    @classmethod
    def taken(cls, place: Place, viewer_id: int | None, now: datetime) -> Self:
        is_mine = place.user_id == viewer_id
        return cls(
            number=place.number,
            place=place,
            is_mine=is_mine,
            has_agreed=place.has_agreed(now),
            name=_("You") if is_mine else place.user.display_name,
        )

    @classmethod
    def kept(cls, invitation: Invitation, viewer_id: int | None) -> Self:
        return cls(
            number=invitation.number,
            invitation=invitation,
            name=_("You") if invitation.receiver_id == viewer_id else invitation.receiver.display_name,
            # Once a start is proposed, the seat is shown as a computer's.
            shows_invitation=not invitation.table.is_start_proposed,
            may_withdraw=invitation.sender_id == viewer_id and not invitation.is_challenge,
        )

    @property
    def is_free(self) -> bool:
        return self.place is None and self.invitation is None


class Chair(NamedTuple):
    """A seat as it is drawn."""

    seat: ShownSeat
    place: str
    """Near, right, far or left."""
    company: str
    """With and against whom its player would play."""
    is_viewers: bool
    """Whether the viewer has it, is invited to it, or could take no other."""


@dataclass(frozen=True)
class ShownTable:
    """A table, from one viewer's point of view."""

    table: Table
    seats: list[ShownSeat]
    host: User | None
    mine: ShownSeat | None
    invitation: Invitation | None
    """The viewer's, if it awaits their answer."""
    free_coins: int
    """What the viewer could stake, on a page that offers them a seat."""
    estimate: Estimate | None = None
    """How long the game would take, in a list that offers the viewer a seat."""

    @classmethod
    def of(cls, table: Table, viewer_id: int | None, now: datetime, free_coins: int = 0) -> Self:
        places = {place.number: place for place in table.places.all()}
        invitations = {each.number: each for each in table.invitations.all() if not each.is_declined}
        seats = []
        for number in range(table.players):
            if number in places:
                seats.append(ShownSeat.taken(places[number], viewer_id, now))
            elif number in invitations:
                seats.append(ShownSeat.kept(invitations[number], viewer_id))
            else:
                seats.append(ShownSeat(number=number))
        return cls(
            table=table,
            seats=seats,
            host=next((place.user for place in places.values()), None),
            mine=next((seat for seat in seats if seat.is_mine), None),
            invitation=next((each for each in invitations.values() if each.receiver_id == viewer_id), None),
            free_coins=free_coins,
        )

    @property
    def chairs(self) -> list[Chair]:
        """The viewer's chair is drawn nearest. If they have none, the host's is drawn farthest."""
        own = self._viewers_number
        near = opposite(self._hosts_number, self.table.players) if own is None else own
        return [
            Chair(self.seats[number], place, self.company_of(number), is_viewers=number == own)
            for number, place in around(near, self.table.players)
        ]

    @property
    def _viewers_number(self) -> int | None:
        if self.mine:
            return self.mine.number
        if self.invitation:
            return self.invitation.number
        if self.is_open_to_viewer and self.free_seats == 1:
            return next(seat.number for seat in self.seats if seat.is_free)
        return None

    @property
    def _hosts_number(self) -> int:
        return next((seat.number for seat in self.seats if seat.place and seat.place.user == self.host), 0)

    def company_of(self, number: int) -> str:
        """With and against whom this seat plays, naming only those who are seated."""
        partner_number = partner_of(number, self.table.players)
        partner = None if partner_number is None else self.seats[partner_number]
        rivals = [seat.name for seat in of_side(self.seats, other_side(side_of(number))) if seat.place]
        names = {"partner": partner.name if partner else "", "rivals": joined(rivals)}
        if partner and partner.place:
            return (_("With %(partner)s, against %(rivals)s") if rivals else _("With %(partner)s")) % names
        return _("Against %(rivals)s") % names if rivals else ""

    @property
    def is_open_to_viewer(self) -> bool:
        """Whether the viewer is a newcomer, who has free seats to choose from."""
        is_newcomer = self.mine is None and self.invitation is None
        return is_newcomer and not self.table.is_challenge and self.free_seats > 0

    @property
    def sitting_starts_game(self) -> bool:
        return self.table.starts_with(len(self.seated) + 1)

    @property
    def seats_with_one_tap(self) -> bool:
        """Whether a list's chairs seat the viewer, which they do only if the viewer could get up again.

        Otherwise they lead to the table's page, which says what to do.
        """
        return self.is_open_to_viewer and self.free_coins >= self.table.bet and not self.sitting_starts_game

    @property
    def seated(self) -> list[User]:
        return [seat.place.user for seat in self.seats if seat.place]

    @property
    def invited(self) -> list[User]:
        return [seat.invitation.receiver for seat in self.seats if seat.invitation]

    @property
    def empty_seats(self) -> int:
        return self.table.players - len(self.seated)

    @property
    def free_seats(self) -> int:
        """The empty seats that are not kept for anyone."""
        return self.empty_seats - len(self.invited)

    @property
    def is_asking(self) -> bool:
        """Whether the table waits for its players to agree, and not for more of them."""
        return self.table.is_start_proposed or not self.empty_seats

    @property
    def needs_my_answer(self) -> bool:
        return self.is_asking and self.mine is not None and not self.mine.has_agreed

    @property
    def question(self) -> str:
        """What the table asks of the viewer, in a word. It is empty if the table asks nothing."""
        if self.invitation is None:
            return _("Ready?") if self.needs_my_answer else ""
        if self.table.rematch_of_id:
            return _("Rematch?")
        return _("Challenge") if self.invitation.is_challenge else _("Invitation")

    @property
    def listed_players(self) -> list[User]:
        """Whom a list names: the others who are seated, and for a player who has none, whom they are waiting for."""
        others = [seat.place.user for seat in self.seats if seat.place and not seat.is_mine]
        return others or self.invited

    @property
    def status(self) -> Pill:
        if self.needs_my_answer:
            return Pill(_("Your answer is needed"), is_highlighted=True)
        if self.invitation:
            return Pill(self.question, is_highlighted=True)
        if self.mine:
            return Pill(_("Waiting for their answer") if self.invited else _("You are seated"))
        if self.free_seats:
            text = ngettext("%(seats)s free seat", "%(seats)s free seats", self.free_seats)
            return Pill(text % {"seats": self.free_seats})
        return Pill(_("Full"))


def offered(tables: Iterable[Table], viewer_id: int | None, now: datetime, free_coins: int) -> list[ShownTable]:
    """The tables as the lobby lists them."""
    return [
        replace(ShownTable.of(table, viewer_id, now, free_coins), estimate=estimate)
        for table, estimate in estimates(tables, viewer_id).items()
    ]


def tables_of(user: User, now: datetime) -> list[ShownTable]:
    """The open tables at which the user is seated or invited, starting with those that wait for their answer."""
    tables = [ShownTable.of(table, user.id, now) for table in open_tables_of(user)]
    return sorted(tables, key=lambda shown: not shown.question)
