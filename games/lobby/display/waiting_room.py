"""A table's own page: the invitation that a visitor gets, and the waiting room of those who are seated."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from accounts.wallet.display import too_few_coins
from buraco.rules.sides import partner_of, side_of
from games.clocks import display as clock_display
from games.display import rule_sentences
from games.display.labels import has_pairs, terms_of
from games.display.places import around
from games.lobby import durations, links
from games.lobby.display.tables import Chair, ShownSeat, ShownTable
from games.lobby.models import Place, Table
from games.rule_sets.chosen import ChosenRules, rules_of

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


def farewell(table: Table) -> str:
    """What a player is told on leaving the table."""
    if table.status == Table.Status.DROPPED:
        return _("The challenge is off, and your stake is back with you.") if table.bet else _("The challenge is off.")
    if table.bet:
        return _("You have left the table, and your stake is back with you.")
    return _("You have left the table.")


@dataclass(frozen=True)
class WaitingRoom:
    """What a table's own page says and offers."""

    shown: ShownTable
    viewer: User | None
    """None for a guest, or a visitor who is not signed in."""
    link_sender: Place | None
    """The place of the player whose link the viewer followed."""

    @property
    def table(self) -> Table:
        return self.shown.table

    @cached_property
    def rules(self) -> ChosenRules:
        return rules_of(self.table)

    @property
    def rule_sentences(self) -> list[str]:
        return rule_sentences.differences(self.rules.mode)

    @property
    def query(self) -> str:
        """Names the inviter in an address. A seated player invites in their own name."""
        return links.query_for(self.table, self.shown.mine.place if self.shown.mine else self.link_sender)

    @property
    def path(self) -> str:
        return self.table.get_absolute_url() + self.query

    @property
    def inviter(self) -> User | None:
        if self.shown.invitation:
            return self.shown.invitation.sender
        return self.link_sender.user if self.link_sender else None

    @property
    def title(self) -> str:
        """It names the game, since a mode's name alone would read as a status."""
        mode = {"mode": self.rules.title}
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
        if not self._asking_words:
            return self.title
        name = format_html("<bdi>{}</bdi>", self.inviter)
        return format_html(self._asking_words, name=name, mode=self.rules.title)

    @property
    def plain_heading(self) -> str:
        """The heading as text, for the browser's tab and a chat app's preview."""
        return self._asking_words.format(name=self.inviter, mode=self.rules.title) or self.title

    @property
    def _asking_words(self) -> str:
        invitation = self.shown.invitation
        if not self.table.is_open or not (invitation or self.shown.is_open_to_viewer):
            return ""
        if self.table.rematch_of_id:
            return _("{name} wants a rematch at {mode}")
        if invitation and invitation.is_challenge:
            return _("{name} challenges you to {mode}")
        return _("{name} invites you to play {mode}")

    @property
    def summary(self) -> str:
        """The line beneath the heading in a chat app's preview."""
        if not self.table.is_open:
            return self.why_closed
        terms = " · ".join(filter(None, [self.rules.in_brief, terms_of(self.table)]))
        play_money = _("Coins are free play money.")
        return f"{terms}. {play_money}" if self.table.bet else terms

    @property
    def chairs(self) -> list[Chair]:
        """Someone who could sit down is offered the nearest chair: that of the inviter's partner, if it is free."""
        if not self.shown.is_open_to_viewer or self.link_sender is None:
            return self.shown.chairs
        free = [seat.number for seat in self.shown.seats if seat.is_free]
        partner = partner_of(self.link_sender.number, self.table.players)
        offered = partner if partner is not None and partner in free else free[0]
        return [
            Chair(self.shown.seats[number], place, self.shown.company_of(number), is_viewers=number == offered)
            for number, place in around(offered, self.table.players)
        ]

    @property
    def own_chair(self) -> Chair | None:
        return next((chair for chair in self.chairs if chair.is_viewers), None)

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

    @cached_property
    def estimate(self) -> durations.Estimate:
        return durations.estimates([self.table], self.viewer.id if self.viewer else None)[self.table]

    @property
    def expectation(self) -> str:
        """How long the game will take, and what there is to know of its clock."""
        return f"{self.estimate.in_words} {clock_display.explanation(self.table.clock, self.viewer)}".strip()

    @property
    def why_closed(self) -> str:
        if self.table.game_id:
            return _("This private game has already started.")
        if self.table.status == Table.Status.DECLINED:
            return self._who_declined()
        if self.table.status == Table.Status.DROPPED:
            return self._with_refund(_("This challenge was withdrawn."))
        if self.table.status == Table.Status.EXPIRED:
            return self._with_refund(_("This table has closed without a game."))
        return _("Everyone has left this table, and it has closed.")

    def _who_declined(self) -> str:
        if self.viewer in self.decliners:
            return _("You declined this challenge.")
        name = self.decliners[-1] if self.decliners else ""
        return self._with_refund(_("%(name)s declined this challenge.") % {"name": name})

    def _with_refund(self, news: str) -> str:
        refund = _("Every stake was returned.")
        return f"{news} {refund}" if self.table.bet else news

    # For a viewer who is not seated.

    @property
    def may_choose_a_seat(self) -> bool:
        return self.viewer is not None and self.shown.is_open_to_viewer

    @property
    def may_sit(self) -> bool:
        return self.may_choose_a_seat or self.shown.invitation is not None

    @property
    def welcomes_newcomer(self) -> bool:
        """Whether the viewer has no account, and a new one could sit down."""
        return self.viewer is None and self.table.is_open and self.shown.is_open_to_viewer and self._can_meet_bet

    @property
    def why_no_newcomer(self) -> str:
        if not self.shown.is_open_to_viewer:
            return self._why_not_open
        text = _("The bet is %(bet)s coins, and a new player starts with %(coins)s.")
        return text % {"bet": intcomma(self.table.bet), "coins": intcomma(self.shown.free_coins)}

    @property
    def sitting_means_ready(self) -> bool:
        return self.table.is_live and self.may_choose_a_seat and self.shown.empty_seats == 1

    @property
    def _can_meet_bet(self) -> bool:
        return self.shown.free_coins >= self.table.bet

    @property
    def advice_on_sitting(self) -> Advice:
        """What sitting down costs, or why the viewer cannot."""
        amounts = {"bet": intcomma(self.table.bet), "coins": intcomma(self.shown.free_coins)}
        if not self.may_sit:
            return Advice(self._why_not_open, "lead")
        if not self.table.bet:
            return Advice(_("Sitting down starts the game.") if self.shown.sitting_starts_game else "", "dim")
        if self.viewer and not self._can_meet_bet:
            return Advice(too_few_coins(self.viewer, self.table.bet, self.shown.free_coins, timezone.now()), "note")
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
                return self._proposal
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
    def _proposal(self) -> str:
        """On a live clock, the host's own word lapses while they are away."""
        if self._is_host:
            return _("You proposed to start with computers, and then were away. Are you ready now?")
        name = {"name": self.shown.host}
        if any(seat.has_agreed for seat in self.shown.seats if seat.place and seat.place.user == self.shown.host):
            return _("%(name)s wants to start now, with computers in the empty seats.") % name
        return _("%(name)s proposed to start with computers, and then went away.") % name

    @property
    def agree_label(self) -> str:
        return _("Ready") if self.table.is_live else _("Accept")

    @property
    def may_propose_start(self) -> bool:
        """Whether the viewer can propose to start with computers in the empty seats."""
        return self._is_host and not self.shown.is_asking and not self._awaits_rival

    @property
    def could_win_nothing(self) -> bool:
        """Whether the viewer can start, or is asked to start, a staked game against computers alone."""
        sides = {side_of(seat.number) for seat in self.shown.seats if seat.place}
        return bool(self.table.bet) and len(sides) == 1 and (self.may_propose_start or self.shown.needs_my_answer)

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
