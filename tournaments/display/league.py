"""A league as one player sees it: their match of this round, and the fixtures of every round."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from buraco import tournaments
from common.time_left import span_in_words
from games.matches.models import Entrant
from tournaments.display.board import ShownEntry, ShownFixture, shown_entries, shown_fixture
from tournaments.display.page import Page
from tournaments.league_notices import unfinished_rule
from tournaments.models import Tournament
from tournaments.services.rounds import BREAK
from tournaments.waiting_times import waiting_times

_NEAREST = 5


def terms_of(tournament: Tournament) -> list[str]:
    """What a player should know before entering."""
    terms = []
    if tournament.has_same_cards:
        terms.append(_("You and your opponent each play the same cards against the computer, whenever it suits you."))
        if tournament.entry_size > 1:
            terms.append(_("Partners play apart, each against one of the other pair, and their leads are added up."))
        else:
            terms.append(_("Your score is your lead over the computer."))
    return [*terms, unfinished_rule(tournament), _("A vacation does not move a deadline.")]


class Clock(NamedTuple):
    entry: str
    taken: str
    is_slower: bool


@dataclass(frozen=True)
class OwnMatch:
    """The viewer's unfinished fixture."""

    page: Page
    fixture: ShownFixture

    @property
    def opponents(self) -> ShownEntry:
        return next(side.entry for side in self.fixture.sides if side.entry != self.page.ours)

    @property
    def rule(self) -> str:
        return unfinished_rule(self.page.tournament)

    @cached_property
    def entrant(self) -> Entrant | None:
        entrants = Entrant.objects.filter(match__board__fixture=self.fixture.id, user=self.page.user_id)
        return entrants.select_related("match").first()

    @property
    def is_own_turn(self) -> bool:
        seat = self.page.seat
        return seat is not None and seat.game.turn == seat.number

    @cached_property
    def clocks(self) -> list[Clock]:
        """How long each side has taken, in a game on a day clock."""
        fixture = self.page.fixture
        if fixture is None or fixture.game is None:
            return []
        times = waiting_times(self.page.tournament, fixture.game, self.page.now)
        return [
            Clock(side.entry.name_for(self.page.user_id), span_in_words(time) if time else "–", time > min(times))
            for side, time in zip(self.fixture.sides, times, strict=True)
        ]


class Meeting(NamedTuple):
    """One entry's part in one round."""

    number: int
    opponents: ShownEntry | None
    fixture: ShownFixture | None
    """None until the round has begun."""
    vp: str
    deadline: datetime | None


@dataclass(frozen=True)
class Schedule:
    """A round robin's meetings follow from the lot, so all are known from the start."""

    page: Page

    @cached_property
    def _entries(self) -> dict[int, ShownEntry]:
        return shown_entries(self.page.stored)

    @cached_property
    def _by_number(self) -> list[ShownEntry]:
        return list(self._entries.values())

    @property
    def numbers(self) -> range:
        return range(1, self.page.round_count + 1)

    def tables_of(self, number: int) -> list[list[ShownEntry]]:
        """A round's meetings, with the viewer's first."""
        tables = tournaments.round_robin(len(self._by_number), number - 1)
        shown = [[self._by_number[entry] for entry in table] for table in tables]
        return sorted(shown, key=lambda table: not any(self._is_ours(entry) for entry in table))

    def fixtures_of(self, number: int) -> list[ShownFixture]:
        """The same with their results, once the round has begun."""
        stored = self.page.stored
        rows = [each for played in stored.rounds[number - 1 : number] for each in played.fixtures.all()]
        shown = [shown_fixture(stored, self._entries, row) for row in rows]
        return sorted(shown, key=lambda fixture: not any(self._is_ours(side.entry) for side in fixture.sides))

    def deadline_of(self, number: int) -> datetime | None:
        """For a round to come it is the latest possible, and is known only if rounds start by themselves."""
        tournament = self.page.tournament
        paired = self.page.stored.rounds
        if number <= len(paired):
            return paired[number - 1].deadline
        if not tournament.goes_on_by_itself:
            return None
        latest = paired[-1]
        return (latest.finished_at or latest.deadline) + (number - latest.number) * (BREAK + tournament.round_time)

    @cached_property
    def ours(self) -> list[Meeting]:
        return self._ours_in(self.numbers)

    @cached_property
    def our_nearest(self) -> list[Meeting]:
        """From the round before this one, and few enough to leave the standings within reach."""
        first = max(0, min(len(self.page.stored.rounds) - 2, len(self.numbers) - _NEAREST))
        return self._ours_in(self.numbers[first : first + _NEAREST])

    def _ours_in(self, numbers: range) -> list[Meeting]:
        ours = self.page.ours
        return [self._meeting(ours.id, number) for number in numbers] if ours else []

    def _is_ours(self, entry: ShownEntry) -> bool:
        return self.page.ours is not None and entry.id == self.page.ours.id

    def _meeting(self, entry_id: int, number: int) -> Meeting:
        stored = self.page.stored
        opponents = next((entry for entry in self.tables_of(number)[0] if entry.id != entry_id), None)
        if number > len(stored.rounds):
            return Meeting(number, opponents, None, "", self.deadline_of(number))
        row = next(each for each in stored.rounds[number - 1].fixtures.all() if entry_id in each.entry_ids)
        fixture = shown_fixture(stored, self._entries, row)
        vp = fixture.sides[row.entry_ids.index(entry_id)].vp
        return Meeting(number, opponents, fixture, vp, self.deadline_of(number))
