"""Tables as pages show them: a row in a list, and the waiting room."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, Self

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from accounts.wallet.selectors import Balance
from buraco.rules.sides import SIDES, of_side
from games import choices
from games.display.labels import Pill, has_pairs
from games.lobby import durations
from games.lobby.models import Invitation, Place, Table
from games.lobby.selectors import open_tables_of

# Without JavaScript, the waiting room reloads itself this often.
_LIVE_RELOAD_SECONDS = 5
_SLOW_RELOAD_SECONDS = 60


@dataclass(frozen=True, kw_only=True)
class ShownSeat:
    number: int
    compass: str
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
    def taken(cls, place: Place, compass: str, viewer_id: int | None, now: datetime) -> Self:
        is_mine = place.user_id == viewer_id
        return cls(
            number=place.number,
            compass=compass,
            place=place,
            is_mine=is_mine,
            has_agreed=place.has_agreed(now),
            name=_("You") if is_mine else place.user.username,
        )

    @classmethod
    def kept(cls, invitation: Invitation, compass: str, viewer_id: int | None) -> Self:
        return cls(
            number=invitation.number,
            compass=compass,
            invitation=invitation,
            name=_("You") if invitation.receiver_id == viewer_id else invitation.receiver.username,
            # Once a start is proposed, the seat is shown as a computer's.
            shows_invitation=not invitation.table.is_start_proposed,
            may_withdraw=invitation.sender_id == viewer_id and not invitation.is_challenge,
        )

    @property
    def css_class(self) -> str:
        if self.place:
            return ""
        return "kept" if self.invitation else "free"


@dataclass(frozen=True)
class ShownTable:
    """A table, from one viewer's point of view."""

    table: Table
    seats: list[ShownSeat]
    host: User | None
    mine: ShownSeat | None
    invitation: Invitation | None
    """The viewer's, if it awaits their answer."""

    @classmethod
    def of(cls, table: Table, viewer_id: int | None, now: datetime) -> Self:
        places = {place.number: place for place in table.places.all()}
        invitations = {each.number: each for each in table.invitations.all() if not each.is_declined}
        seats = []
        for number, compass in choices.seats()[: table.players]:
            if number in places:
                seats.append(ShownSeat.taken(places[number], compass, viewer_id, now))
            elif number in invitations:
                seats.append(ShownSeat.kept(invitations[number], compass, viewer_id))
            else:
                seats.append(ShownSeat(number=number, compass=compass))
        return cls(
            table=table,
            seats=seats,
            host=next((place.user for place in places.values()), None),
            mine=next((seat for seat in seats if seat.is_mine), None),
            invitation=next((each for each in invitations.values() if each.receiver_id == viewer_id), None),
        )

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
        """Whom a list names: those seated, except that a challenger sees whom they are waiting for."""
        if self.mine and self.table.needs_everyone and self.invited:
            return self.invited
        return self.seated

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
            return Pill(text % {"seats": self.free_seats}, is_highlighted=True)
        return Pill(_("Full"))


class Advice(NamedTuple):
    text: str
    css_class: str = ""


@dataclass(frozen=True)
class WaitingRoom:
    """What a table's own page says and offers."""

    shown: ShownTable
    viewer: User | None
    """None for a guest, or a visitor who is not signed in."""
    balance: Balance | None

    @property
    def table(self) -> Table:
        return self.shown.table

    @property
    def heading(self) -> str:
        mode = self.table.get_mode_display()
        if self.table.rematch_of_id:
            return _("Rematch: %(mode)s") % {"mode": mode}
        if self.table.is_challenge:
            return _("Challenge: %(mode)s") % {"mode": mode}
        return mode

    @property
    def sides(self) -> list[list[ShownSeat]]:
        return [of_side(self.shown.seats, side) for side in SIDES]

    @property
    def has_pairs(self) -> bool:
        return has_pairs(self.table.players)

    @property
    def decliners(self) -> list[User]:
        return [each.receiver for each in self.table.invitations.all() if each.is_declined]

    @property
    def expectation(self) -> str:
        return durations.expectation(self.table.mode, self.table.players, self.table.length, self.table.clock)

    @property
    def why_closed(self) -> str:
        if self.table.game_id:
            return _("This private game has already started.")
        if self.table.status == Table.Status.DECLINED:
            return self._who_declined()
        if self.table.status == Table.Status.DROPPED:
            return _("This challenge was withdrawn. Every stake was returned.")
        if self.table.status == Table.Status.EXPIRED:
            return _("This table has closed without a game. Every stake was returned.")
        return _("Everyone has left this table, and it has closed.")

    def _who_declined(self) -> str:
        if self.viewer in self.decliners:
            return _("You declined this challenge.")
        name = self.decliners[-1] if self.decliners else ""
        return _("%(name)s declined this challenge. Every stake was returned.") % {"name": name}

    # For a viewer who is not seated.

    @property
    def may_choose_a_seat(self) -> bool:
        if self.viewer is None or self.shown.mine:
            return False
        return not self.table.is_challenge and self.shown.invitation is None

    @property
    def invitation_text(self) -> str:
        invitation = self.shown.invitation
        if invitation is None:
            return ""
        sender = {"name": invitation.sender.username}
        if invitation.is_challenge:
            return _("%(name)s challenges you.") % sender
        return _("%(name)s has kept a seat for you.") % sender

    @property
    def advice_on_sitting(self) -> Advice:
        """What sitting down costs, or why the viewer cannot."""
        free_coins = self.balance.free if self.balance else 0
        amounts = {"bet": intcomma(self.table.bet), "coins": intcomma(free_coins)}
        if free_coins < self.table.bet:
            text = _("The bet is %(bet)s coins, and you have %(coins)s that are not already staked.")
            return Advice(text % amounts, "note")
        if self.shown.invitation or not self.table.is_challenge:
            text = _("Sitting down stakes %(bet)s of your %(coins)s coins. Leaving before the start is free.")
            return Advice(text % amounts)
        if self.viewer in self.decliners:
            return Advice(_("You declined this invitation."), "lead")
        return Advice(_("This table is for the invited alone."), "lead")

    # For a viewer who is seated.

    @property
    def is_waiting(self) -> bool:
        return self.table.is_open and self.shown.mine is not None

    @property
    def reload_seconds(self) -> int:
        return _LIVE_RELOAD_SECONDS if self.table.is_live else _SLOW_RELOAD_SECONDS

    @property
    def sends_heartbeat(self) -> bool:
        """On the live clock, a player stays ready only while their page keeps reporting that it is open."""
        return self.table.is_live and self.shown.mine is not None

    @property
    def shows_link_first(self) -> bool:
        """A private table's link is the only way to it, so it goes above the seats."""
        return self.is_waiting and self.table.is_private and not self.table.is_challenge

    @property
    def shows_link_last(self) -> bool:
        return self.is_waiting and self.table.is_listed

    @property
    def may_invite(self) -> bool:
        """Whether the viewer can invite a friend to a free seat, or move to it."""
        return self.shown.mine is not None and not self.table.is_start_proposed and not self.table.needs_everyone

    @property
    def status_text(self) -> str:
        """What the table is waiting for."""
        if self.shown.needs_my_answer:
            if self.table.is_start_proposed:
                return _("%(name)s wants to start now, with computers in the empty seats.") % {"name": self.shown.host}
            return _("The table is full. The clock starts when everyone is ready.")
        if self.shown.is_asking:
            text = _("Waiting for the others to answer.")
            if self.table.is_live:
                text += " " + _("Keep this page open.")
            return text
        if self.shown.invited:
            names = ", ".join(user.username for user in self.shown.invited)
            return _("Waiting for an answer from %(names)s.") % {"names": names}
        seats = self.shown.free_seats
        text = ngettext("Waiting for %(seats)s more player.", "Waiting for %(seats)s more players.", seats)
        return text % {"seats": seats}

    @property
    def agree_label(self) -> str:
        return _("Ready") if self.table.is_live else _("Accept")

    @property
    def may_propose_start(self) -> bool:
        """Whether the viewer can propose to start with computers in the empty seats."""
        return self._is_host and not self.shown.is_asking and not self._awaits_rival

    @property
    def would_start_alone(self) -> bool:
        return self.may_propose_start and len(self.shown.seated) == 1

    @property
    def may_cancel_start(self) -> bool:
        """Whether the viewer has agreed to a proposed start, and can still change their mind."""
        return self.table.is_start_proposed and not self.shown.needs_my_answer

    @property
    def leave_label(self) -> str:
        if self._is_host and self._awaits_rival:
            return _("Withdraw the challenge")
        return _("Leave the table")

    @property
    def _is_host(self) -> bool:
        return self.shown.mine is not None and self.viewer == self.shown.host

    @property
    def _awaits_rival(self) -> bool:
        return any(seat.invitation.is_challenge for seat in self.shown.seats if seat.invitation)


def tables_of(user: User, now: datetime) -> list[ShownTable]:
    """The open tables at which the user is seated or invited."""
    return [ShownTable.of(table, user.id, now) for table in open_tables_of(user)]
