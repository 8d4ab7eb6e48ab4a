"""The standings and the rounds in full, for paper and for a spreadsheet."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from buraco.tournaments import Score
from tournaments.display.board import ShownEntry, ShownFixture, shown_entries, shown_fixture
from tournaments.models import Round
from tournaments.results import StoredTournament

# More than these do not fit across a sheet of A4.
_MOST_ROUND_COLUMNS = 9


class ReportRow(NamedTuple):
    place: int
    entry: ShownEntry
    vp: int
    mp: int
    by_round: list[int | None]
    """Its victory points in each round that it has a result in."""
    penalty: Score
    """Already counted in `vp` and `mp`."""


@dataclass(frozen=True)
class Report:
    stored: StoredTournament

    @property
    def day(self) -> date:
        """Of the latest round's start, in the organiser's time zone, since a visitor's may be unknown."""
        return self.stored.rounds[-1].started_at.astimezone(self.stored.tournament.created_by.zone).date()

    @cached_property
    def rounds(self) -> list[Round]:
        """Those that the standings count."""
        return self.stored.rounds[: len(self.stored.results_so_far.rounds)]

    @cached_property
    def rows(self) -> list[ReportRow]:
        by_round = [self._victory_points_in(played) for played in self.rounds]
        penalties: defaultdict[int, Score] = defaultdict(lambda: Score(0, 0))
        for each in self.stored.results.adjustments:
            penalties[each.entry] = Score(penalties[each.entry].vp + each.vp, penalties[each.entry].mp + each.mp)
        return [
            ReportRow(
                place,
                self._entries[self.stored.entries[number].id],
                vp,
                mp,
                [points.get(number) for points in by_round],
                penalties[number],
            )
            for place, (number, vp, mp) in enumerate(self.stored.standings, 1)
        ]

    @property
    def has_round_columns(self) -> bool:
        return len(self.rounds) <= _MOST_ROUND_COLUMNS

    @property
    def tables(self) -> list[tuple[Round, list[ShownFixture]]]:
        return [
            (played, [shown_fixture(self.stored, self._entries, fixture) for fixture in played.fixtures.all()])
            for played in self.rounds
        ]

    @cached_property
    def _entries(self) -> dict[int, ShownEntry]:
        return shown_entries(self.stored)

    def _victory_points_in(self, played: Round) -> dict[int, int]:
        """By entry number."""
        scored = [self.stored.scores.get(fixture.id, {}) for fixture in played.fixtures.all()]
        return {number: score.vp for scores in scored for number, score in scores.items()}
