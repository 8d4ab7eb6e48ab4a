"""A table's own page: the invitation that a visitor gets, and the waiting room of those who are seated."""

from dataclasses import dataclass
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from games.display.labels import has_pairs, mode_title
from games.lobby import durations
from games.lobby.display.tables import Chair, ShownSeat, ShownTable
from games.lobby.models import Table

# Without JavaScript, the waiting room reloads itself this often.
_LIVE_RELOAD_SECONDS = 5
_SLOW_RELOAD_SECONDS = 60


class Move(NamedTuple):
    """A free seat to which a seated player can move."""

    seat: int
    label: str


class Advice(NamedTuple):
    text: str
    css_class: str


@dataclass(frozen=True)
class WaitingRoom:
    """What a table's own page says and offers."""

    shown: ShownTable
    viewer: User | None
    """None for a guest, or a visitor who is not signed in."""

    @property
    def table(self) -> Table:
        return self.shown.table

    @property
    def title(self) -> str:
        """It names the game, since a mode's name alone would read as a status."""
        mode = {"mode": mode_title(self.table.mode)}
        if self.table.rematch_of_id:
            return _("Rematch: %(mode)s") % mode
        if self.table.is_challenge:
            return _("Challenge: %(mode)s") % mode
        if self.is_waiting:
            return _("Your table for %(mode)s") % mode
        return _("A table for %(mode)s") % mode

    @property
    def heading(self) -> str | SafeString:
        """Who asks the viewer to play what, or the title if nobody is asking."""
        invitation = self.shown.invitation
        if not self.table.is_open or not (invitation or self.shown.is_open_to_viewer):
            return self.title
        if self.table.rematch_of_id:
            words = _("{name} wants a rematch at {mode}")
        elif invitation and invitation.is_challenge:
            words = _("{name} challenges you to {mode}")
        else:
            words = _("{name} invites you to play {mode}")
        name = format_html("<bdi>{}</bdi>", invitation.sender if invitation else self.shown.host)
        return format_html(words, name=name, mode=mode_title(self.table.mode))

    @property
    def own_chair(self) -> Chair | None:
        return next((chair for chair in self.shown.chairs if chair.is_viewers), None)

    @property
    def line_up(self) -> str:
        """In pairs, whom the viewer would play with and against, or else how to tell."""
        if not has_pairs(self.table.players):
            return ""
        if self.own_chair and self.own_chair.company:
            return self.own_chair.company
        return _("Partners sit opposite each other")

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
        return self.viewer is not None and self.shown.is_open_to_viewer

    @property
    def may_sit(self) -> bool:
        return self.may_choose_a_seat or self.shown.invitation is not None

    @property
    def advice_on_sitting(self) -> Advice:
        """What sitting down costs, or why the viewer cannot."""
        free_coins = self.shown.free_coins
        amounts = {"bet": intcomma(self.table.bet), "coins": intcomma(free_coins)}
        if not self.may_sit:
            return Advice(self._why_not_open, "lead")
        if free_coins < self.table.bet:
            text = _("The bet is %(bet)s coins, and you have %(coins)s that are not already staked.")
            return Advice(text % amounts, "note")
        if self.shown.sitting_starts_game:
            text = _("Sitting down stakes %(bet)s of your %(coins)s coins, and starts the game.")
        else:
            text = _("Sitting down stakes %(bet)s of your %(coins)s coins. Leaving before the start is free.")
        return Advice(text % amounts, "dim")

    @property
    def _why_not_open(self) -> str:
        if not self.table.is_challenge:
            return _("This table is full.")
        if self.viewer in self.decliners:
            return _("You declined this invitation.")
        return _("This table is for the invited alone.")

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
    def shows_link(self) -> bool:
        """Whether someone who got the table's link could sit down."""
        return not self.table.is_challenge and self.shown.free_seats > 0

    @property
    def may_invite(self) -> bool:
        """Whether the viewer can invite a friend to a free seat, or move to it."""
        return self.shown.mine is not None and not self.table.is_start_proposed and not self.table.needs_everyone

    @property
    def moves(self) -> list[Move]:
        """Someone who is alone at the table has none, since every seat is then the same."""
        is_alone = len(self.shown.seated) + len(self.shown.invited) == 1
        if is_alone or not self.may_invite:
            return []
        labels = {"left": _("Move to the left"), "far": _("Move across"), "right": _("Move to the right")}
        return [Move(chair.seat.number, labels[chair.place]) for chair in self.shown.chairs if chair.seat.is_free]

    @property
    def withdrawable(self) -> list[ShownSeat]:
        """The seats whose invitations the viewer can withdraw."""
        return [seat for seat in self.shown.seats if seat.may_withdraw and seat.shows_invitation]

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
