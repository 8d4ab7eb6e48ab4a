"""A tournament's page, as one visitor sees it."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from accounts.access import is_member, member
from accounts.friends.selectors import blocked_either_way, friends_of
from common.time_left import exact_moment
from games.models import Seat
from tournaments import selectors, watching
from tournaments.display.board import Board, Person, ShownEntry, board_of
from tournaments.models import Entry, Fixture, Player, Tournament
from tournaments.permissions import is_director
from tournaments.results import StoredTournament

_MOST_PIPS = 24


@dataclass(frozen=True)
class Page:
    request: HttpRequest
    tournament: Tournament
    now: datetime
    inviter: Player | None = None
    """Whose link for a partner the visitor has followed."""

    @property
    def user_id(self) -> int | None:
        user_id: int | None = self.request.user.pk
        return user_id

    @cached_property
    def board(self) -> Board:
        return board_of(self.tournament)

    @cached_property
    def stored(self) -> StoredTournament:
        """Every round, for a part of the page that needs more than the board has."""
        return StoredTournament.read(self.tournament)

    @cached_property
    def is_director(self) -> bool:
        return is_director(self.request.user)

    @cached_property
    def player(self) -> Player | None:
        return selectors.player_in(self.tournament, self.user_id)

    @property
    def entry(self) -> Entry | None:
        return self.player.entry if self.player else None

    @property
    def ours(self) -> ShownEntry | None:
        """The visitor's entry, unless the start left it out."""
        return self.board.entries.get(self.player.entry_id) if self.player else None

    @property
    def our_name(self) -> str:
        return self.ours.name_for(self.user_id) if self.ours else ""

    @cached_property
    def fixture(self) -> Fixture | None:
        """The visitor's in the latest round."""
        if not (self.entry and self.board.round):
            return None
        return self.board.round.fixtures.filter(Q(first=self.entry) | Q(second=self.entry)).first()

    @cached_property
    def seat(self) -> Seat | None:
        """The visitor's at a running table. A substitute has one, and no entry."""
        if not (self.user_id and self.tournament.is_running):
            return None
        seats = Seat.objects.in_play().filter(user=self.user_id, game__fixture__round__tournament=self.tournament)
        return seats.select_related("game__fixture").first()

    @cached_property
    def may_watch(self) -> bool:
        return is_member(self.request) and watching.may_watch_tables(member(self.request), self.tournament)

    @property
    def needs_partner(self) -> bool:
        """Whether the visitor could take one, entered or not."""
        has_one = self.ours is not None and len(self.ours.people) > 1
        return self.tournament.is_before_start and self.tournament.entry_size > 1 and not has_one

    @cached_property
    def looking(self) -> list[Person]:
        """The others who have no partner, and whom the visitor may ask."""
        blocked = set(blocked_either_way(member(self.request)).values_list("id", flat=True))
        alone = [entry.people[0] for entry in self.board.entries.values() if len(entry.people) == 1]
        return [person for person in alone if person.user_id not in {None, self.user_id, *blocked}]

    @property
    def friends(self) -> list[str]:
        """Their names, to suggest as a partner's."""
        return list(friends_of(member(self.request).id).values_list("username", flat=True))

    @property
    def puts_tables_first(self) -> bool:
        """Above the standings, while those are empty, and for a clubhouse's players who have to find their own seat."""
        seeks_seat = self.tournament.is_in_clubhouse and self.ours is None and bool(self.board.playing)
        return seeks_seat or not self.board.has_results

    @property
    def is_checking_in(self) -> bool:
        return self.tournament.stage == Tournament.Stage.CHECK_IN

    @property
    def start_in_words(self) -> str:
        """Only a member's time zone is known. Anyone else gets the organiser's, by name."""
        starts_at = self.tournament.starts_at
        if starts_at is None:
            return ""
        if is_member(self.request):
            return date_format(timezone.localtime(starts_at), _("l j F, H:i"))
        with timezone.override(self.tournament.created_by.zone):
            return exact_moment(starts_at)

    @property
    def round_count(self) -> int:
        return len(self.tournament.systems)

    @property
    def round_numbers(self) -> range:
        """Of the rounds that have been paired."""
        return range(1, self.board.round.number + 1) if self.board.round else range(0)

    @property
    def pips(self) -> list[str]:
        """Each round's class. A long league has too many to draw."""
        latest = self.board.round
        if not latest or self.round_count > _MOST_PIPS:
            return []
        paired = ["done"] * (latest.number - 1) + ["done" if latest.is_over else "now"]
        return paired + [""] * (self.round_count - latest.number)
