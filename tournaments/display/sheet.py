"""A fixture's sheet, in any form of tournament: its deals, and what its result is worth."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from buraco import tournaments
from buraco.rules.sides import SIDES, lead_of
from games import archive, editions, store
from games.access import may_watch
from games.display.numbers import points, signed
from games.matches.models import Match
from games.matches.services.playing import PLAYERS_SIDE
from games.models import Deal, Seat
from tournaments.display.board import ShownEntry
from tournaments.models import Fixture, Round, Tournament
from tournaments.results import StoredTournament
from tournaments.services.scorecards import card_of
from tournaments.sheets import Sheet, SideFigures


class Cell(NamedTuple):
    """What one side made in a deal."""

    total: int
    parts: str = ""
    """Its base and its card points."""
    has_closed: bool = False


class DealRow(NamedTuple):
    number: int
    cells: list[Cell]
    url: str = ""


class Link(NamedTuple):
    url: str
    label: str


def rows_of(sheet: Sheet) -> list[DealRow]:
    return [DealRow(number, [_cell_of(side) for side in deal]) for number, deal in enumerate(sheet.deals, 1)]


def _cell_of(side: SideFigures) -> Cell:
    operator = "−" if side.cards < 0 else "+"
    return Cell(side.total, f"{points(side.base)} {operator} {points(abs(side.cards))}", side.has_closed)


@dataclass(frozen=True)
class ShownSheet:
    request: HttpRequest
    fixture: Fixture
    now: datetime

    @property
    def tournament(self) -> Tournament:
        return self.fixture.round.tournament

    @cached_property
    def entries(self) -> list[ShownEntry]:
        """By side."""
        by_id = self.tournament.entries.prefetch_related("players__user").in_bulk(self.fixture.entry_ids)
        return [ShownEntry.of(by_id[entry_id]) for entry_id in self.fixture.entry_ids]

    @property
    def is_sealed(self) -> bool:
        """Even its scores would tell something of cards that other tables are still playing."""
        is_played = not (self.fixture.is_rest or self.fixture.absent)
        return self.tournament.is_duplicate and is_played and not self.fixture.round.is_over

    @cached_property
    def rows(self) -> list[DealRow]:
        if self.is_sealed or self.fixture.absent:
            return []
        if self.tournament.is_in_clubhouse:
            return rows_of(Sheet.from_json(card_of(self.fixture).agreed))
        if self.fixture.game is None:
            return self._rows_of_leads() if self.fixture.scores else []
        return [self._row_of(deal) for deal in archive.open_deals(self.fixture.game, self.now) if deal.sheet]

    @property
    def totals(self) -> list[int]:
        """The result, or what the deals come to so far."""
        if self.is_sealed:
            return []
        return self.fixture.scores or self._sums

    @property
    def worth(self) -> list[tuple[str, list[str]]]:
        """The lines from the totals to the victory points, each with a figure for each side."""
        scores = [] if self.is_sealed else self._scores
        if not scores:
            return []
        lines = []
        if self._mean is not None:
            first, second = self.fixture.scores
            lines.append((_("Margin"), [signed(first - second), signed(second - first)]))
            lines.append((_("Mean of all tables"), [signed(self._mean), signed(-self._mean)]))
        lines.append((_("Match points"), [signed(score.mp) for score in scores]))
        return lines

    @property
    def victory_points(self) -> list[int]:
        return [] if self.is_sealed else [score.vp for score in self._scores]

    @property
    def notes(self) -> list[str]:
        fixture = self.fixture
        if self.is_sealed:
            return [_("Every table plays the same cards, so this sheet opens when the round is over.")]
        notes = [_("Absent: %(name)s.") % {"name": self.entries[side].name} for side in fixture.absent]
        if fixture.is_rest and not fixture.absent:
            notes.append(_("No opponent in this round: a rest."))
        if not fixture.is_over:
            notes.append(_("This match has no result yet."))
        if fixture.cut_short:
            notes.append(_("Time ran out, and deals were dropped."))
        if fixture.scores and self.rows and fixture.scores != self._sums:
            notes.append(_("The totals are not the sum of these deals. The totals are what counts."))
        if fixture.scores and self._matches:
            notes.append(_("The figures are each side’s lead over the computer, with the same cards."))
        if any(match.outcome == Match.Outcome.UNEVEN for match in self._matches):
            notes.append(_("The computer was updated between two players’ deals, so their match counts as level."))
        if fixture.scores and self.tournament.is_duplicate:
            notes.append(self._about_the_mean)
            if not self._had_one_computer:
                notes.append(_("The computer that stands in for absent players was updated during this round."))
        return notes

    @property
    def links(self) -> list[Link]:
        """To the play itself, for a visitor who may see it."""
        game = self.fixture.game
        if game and self._may_see_game:
            return [Link(game.get_absolute_url(), _("See the game"))]
        return [
            Link(match.get_absolute_url(), " – ".join(each.user.display_name for each in match.entrants.all()))
            for match in self._matches
        ]

    @cached_property
    def _may_see_game(self) -> bool:
        game, user_id = self.fixture.game, self.request.user.pk
        if game is None:
            return False
        return may_watch(self.request, game) or (user_id is not None and game.seats.filter(user=user_id).exists())

    @cached_property
    def _matches(self) -> list[Match]:
        """A league's same-cards matches, once none of their scores can tell a player anything."""
        if not (self.tournament.is_league and self.fixture.is_over):
            return []
        matches = Match.objects.filter(board__fixture=self.fixture).order_by("board")
        return list(matches.prefetch_related("entrants__user", "entrants__game__shared_deck"))

    def _rows_of_leads(self) -> list[DealRow]:
        """In each deal, the sum of each side's leads over the computer."""
        leads: defaultdict[int, list[int]] = defaultdict(lambda: [0, 0])
        for match in self._matches:
            if match.outcome == Match.Outcome.UNEVEN:
                continue
            for side, entrant in enumerate(match.entrants.all()):
                finished = entrant.game if entrant.lead is not None else None
                for deal in archive.open_deals(finished, self.now) if finished else []:
                    leads[deal.number][side] += lead_of(PLAYERS_SIDE, store.scores_of(deal))
        return [DealRow(number, [Cell(lead) for lead in leads[number]]) for number in sorted(leads)]

    def _row_of(self, deal: Deal) -> DealRow:
        cells = [Cell(side.total, has_closed=side.closing > 0) for side in store.sheet_of(deal)]
        url = reverse("games:deal", args=[deal.game_id, deal.number]) if self._may_see_game else ""
        return DealRow(deal.number, cells, url)

    @property
    def _sums(self) -> list[int]:
        return [sum(row.cells[side].total for row in self.rows) for side in SIDES] if self.rows else []

    @cached_property
    def _stored(self) -> StoredTournament:
        return StoredTournament.read(self.tournament)

    @property
    def _round(self) -> Round:
        """With its fixtures."""
        return self._stored.rounds[self.fixture.round.number - 1]

    @cached_property
    def _scores(self) -> list[tournaments.Score]:
        """By side, once the standings count the fixture."""
        scores = self._stored.scores.get(self.fixture.id) if self.fixture.is_over else None
        return [scores[self._stored.numbers[entry_id]] for entry_id in self.fixture.entry_ids] if scores else []

    @cached_property
    def _mean(self) -> int | None:
        """The one that was taken from this fixture's margin."""
        if not (self.tournament.is_duplicate and self.fixture.scores) or self.fixture.cut_short:
            return None
        return tournaments.mean_margin(self._stored.matches_of(self._round))

    @property
    def _had_one_computer(self) -> bool:
        """Whether every computer that took a seat in the round played alike."""
        computers = Seat.objects.filter(game__in=self.fixture.round.fixtures.values("game")).exclude(level="")
        return editions.are_alike(list(computers.values_list("game__edition", flat=True)))

    @property
    def _about_the_mean(self) -> str:
        if self._mean is not None:
            return _("The mean is the usual margin with these cards. Match points are the margin less the mean.")
        if self.fixture.cut_short:
            return _("A match that was cut short is scored by its own margin, with no mean.")
        return _("Too few tables played every deal for there to be a mean.")
