"""The director's desk: the one next step, and how each table is doing."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from django.db.models import Count, QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.matches.models import Entrant
from games.models import Game
from games.names import joined
from tournaments import selectors
from tournaments.display.board import ShownFixture
from tournaments.display.page import Page
from tournaments.models import Correction, Entry, Fixture, Scorecard, Tournament
from tournaments.models.tournaments import FEWEST_ENTRIES
from tournaments.services.lot import fitted_systems
from tournaments.sheets import Sheet


@dataclass
class TableState:
    progress: str = ""
    troubles: list[str] = field(default_factory=list)
    """What may need a director."""


class DeskTable(NamedTuple):
    fixture: ShownFixture
    state: TableState


class LeftOut(NamedTuple):
    name: str
    why: str


@dataclass(frozen=True)
class Desk:
    page: Page

    @property
    def _tournament(self) -> Tournament:
        return self.page.tournament

    @property
    def step(self) -> str:
        """Which card the desk leads with."""
        tournament = self._tournament
        latest = self.page.board.round
        if tournament.is_before_start:
            needs_check_in = tournament.is_evening and tournament.stage == Tournament.Stage.ENTERING
            return "check-in" if needs_check_in else "first-round"
        if not (tournament.is_running and latest):
            return "over"
        return "next-round" if latest.is_over else "playing"

    @property
    def next_number(self) -> int:
        latest = self.page.board.round
        return latest.number + 1 if latest else 1

    @cached_property
    def _entries(self) -> list[Entry]:
        return list(selectors.entries_of(self._tournament))

    @property
    def entered(self) -> int:
        return len(self._entries)

    @cached_property
    def left_out(self) -> list[LeftOut]:
        """Those who would not play if the first round started now."""
        unready = [entry for entry in self._entries if not selectors.is_ready(self._tournament, entry)]
        return [
            LeftOut(" & ".join(map(str, selectors.members_of(entry))), self._why_unready(entry)) for entry in unready
        ]

    @property
    def ready(self) -> int:
        return self.entered - len(self.left_out)

    @property
    def lacking(self) -> int:
        """How many more entries have to be ready."""
        return max(0, FEWEST_ENTRIES - self.ready)

    @property
    def round_count(self) -> int:
        """If the first round started now."""
        return len(fitted_systems(self._tournament.systems, self.ready))

    @property
    def has_rests(self) -> bool:
        return self.ready % 2 == 1

    @property
    def withdrawn(self) -> str:
        return ", ".join(entry.name for entry in self.page.board.entries.values() if entry.is_withdrawn)

    @property
    def is_time_up(self) -> bool:
        latest = self.page.board.round
        return latest is not None and latest.deadline <= self.page.now

    @property
    def has_later_rounds(self) -> bool:
        return self._tournament.is_running and self.next_number <= len(self._tournament.systems)

    @cached_property
    def takes_late_entry(self) -> bool:
        return selectors.phantoms_fixture(self._tournament) is not None

    @cached_property
    def tables(self) -> list[DeskTable]:
        """The latest round's: those in trouble, then those that are playing, then the finished."""
        latest = self.page.board.round
        if latest is None:
            return []
        states = states_of(self._tournament, latest.fixtures.all())
        tables = [DeskTable(fixture, states[fixture.id]) for fixture in self.page.board.fixtures]
        return sorted(tables, key=lambda table: (not table.state.troubles, table.fixture.is_over))

    def _why_unready(self, entry: Entry) -> str:
        if not selectors.is_whole(self._tournament, entry):
            return _("No partner")
        missing = [player.display_name for player in selectors.members_of(entry) if not player.is_checked_in]
        if len(missing) == self._tournament.entry_size:
            return _("Not checked in")
        return _("%(name)s has not checked in") % {"name": joined(missing)}


def states_of(tournament: Tournament, fixtures: QuerySet[Fixture]) -> dict[int, TableState]:
    """By fixture, in the same few queries for any number. It holds no card and no running score."""
    states: dict[int, TableState] = defaultdict(TableState)
    playing = fixtures.filter(finished_at=None)
    if tournament.is_in_clubhouse:
        _add_scorecards(states, tournament, playing)
    elif tournament.is_league and tournament.has_same_cards:
        _add_matches(states, playing)
    else:
        _add_games(states, playing)
    for fixture_id in Correction.objects.filter(fixture__in=fixtures).values_list("fixture", flat=True):
        states[fixture_id].troubles.append(_("A change of result waits for the other side or another director."))
    return states


def _add_games(states: dict[int, TableState], fixtures: QuerySet[Fixture]) -> None:
    games = Game.objects.filter(fixture__in=fixtures).select_related("fixture").prefetch_related("seats__user")
    for game in games.annotate(deal=Count("deals")):
        state = states[game.fixture.id]
        state.progress = _("Last lap") if game.turns_left is not None else _deal_in_words(game.deal, game.length)
        for seat in game.seats.all():
            if seat.user is None:
                continue
            values = {"name": seat.user.display_name, "count": seat.misses_in_a_row}
            if seat.is_computer and seat.was_removed:
                state.progress += " · " + _("A computer plays for %(name)s") % values
            elif seat.is_computer:
                state.troubles.append(_("%(name)s has left, and a computer plays on.") % values)
            elif seat.misses_in_a_row:
                message = ngettext(
                    "%(name)s has missed %(count)s turn.", "%(name)s has missed %(count)s turns.", seat.misses_in_a_row
                )
                state.troubles.append(message % values)


def _add_matches(states: dict[int, TableState], fixtures: QuerySet[Fixture]) -> None:
    waiting: dict[int, list[str]] = defaultdict(list)
    entrants = Entrant.objects.filter(match__board__fixture__in=fixtures, status=Entrant.Status.PLAYING)
    for entrant in entrants.select_related("user", "match__board"):
        waiting[entrant.match.board.fixture_id].append(entrant.user.display_name)
    for fixture_id, names in waiting.items():
        states[fixture_id].progress = _("Yet to finish: %(names)s") % {"names": joined(names)}


def _add_scorecards(states: dict[int, TableState], tournament: Tournament, fixtures: QuerySet[Fixture]) -> None:
    for fixture_id in fixtures.values_list("id", flat=True):
        states[fixture_id].progress = _("Nothing entered yet")
    for card in Scorecard.objects.filter(fixture__in=fixtures):
        state = states[card.fixture_id]
        state.progress = _deal_in_words(len(Sheet.from_json(card.agreed).deals) + 1, tournament.deals)
        if card.is_disputed:
            state.troubles.append(_("The two sides disagree on a score."))
        elif card.claim:
            state.progress = _("A score waits to be confirmed")


def _deal_in_words(number: int, count: int) -> str:
    return _("Deal %(number)s of %(count)s") % {"number": number, "count": count}


def desk_url(tournament: Tournament) -> str:
    return reverse("tournaments:desk", args=[tournament.id])
