"""A tournament's rows, as the values that `buraco.tournaments` pairs and scores."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from buraco import tournaments
from tournaments.models import Entry, Fixture, Penalty, Round, Tournament


@dataclass(frozen=True)
class StoredTournament:
    """Read in the same few queries, whatever its size. Each round has its `fixtures`, and each entry its `players`."""

    tournament: Tournament
    entries: list[Entry]
    """Those that were drawn, by number."""
    rounds: list[Round]
    penalties: list[Penalty]

    @classmethod
    def read(cls, tournament: Tournament) -> Self:
        # Rounds come first, so that a reader with no lock has every entry that their fixtures name.
        rounds = list(tournament.rounds.prefetch_related("fixtures"))
        penalties = list(Penalty.objects.filter(entry__tournament=tournament, entry__number__isnull=False))
        entries = tournament.entries.exclude(number=None).order_by("number").prefetch_related("players__user")
        return cls(tournament, list(entries), rounds, penalties)

    @cached_property
    def numbers(self) -> dict[int, int]:
        """Each entry's number, by its id."""
        return {entry.id: number for number, entry in enumerate(self.entries)}

    @cached_property
    def results(self) -> tournaments.Results:
        """The finished rounds: what the next round is paired from, and what the results file holds."""
        return self._results_of([each for each in self.rounds if each.is_over])

    @cached_property
    def results_so_far(self) -> tournaments.Results:
        """With the finished fixtures of a running round too. A duplicate round has no mean until it is over."""
        return self.results if self.tournament.is_duplicate else self._results_of(self.rounds)

    @cached_property
    def standings(self) -> list[tournaments.Standing]:
        return tournaments.standings(self.results_so_far)

    @cached_property
    def scores(self) -> dict[int, dict[int, tournaments.Score]]:
        """For each fixture that the standings count, by its id, what it brings each entry, by number."""
        results = self.results_so_far
        scores: dict[int, dict[int, tournaments.Score]] = {}
        for each, matches in zip(self.rounds, results.rounds, strict=False):
            ids = [fixture.id for fixture in each.fixtures.all() if fixture.is_over]
            scores |= zip(ids, tournaments.score_round(results, matches), strict=True)
        return scores

    def matches_of(self, played: Round) -> tuple[tournaments.Match, ...]:
        """The round's finished fixtures."""
        return tuple(self._match_of(fixture) for fixture in played.fixtures.all() if fixture.is_over)

    def _match_of(self, fixture: Fixture) -> tournaments.Match:
        entries = tuple(self.numbers[entry_id] for entry_id in fixture.entry_ids)
        absent = tuple(entries[side] for side in fixture.absent)
        return tournaments.Match(entries, tuple(fixture.scores), absent, fixture.cut_short)

    def _results_of(self, rounds: list[Round]) -> tournaments.Results:
        tournament = self.tournament
        return tournaments.Results(
            deals=tournament.deals,
            systems=tuple(map(tournaments.System, tournament.systems)),
            entries=tuple(entry.name for entry in self.entries),
            rounds=tuple(map(self.matches_of, rounds)),
            duplicate=tournament.is_duplicate,
            withdrawn=frozenset(self.numbers[entry.id] for entry in self.entries if entry.is_withdrawn),
            rest=tournaments.Score(tournament.rest_vp, tournament.rest_mp),
            adjustments=tuple(
                tournaments.Adjustment(self.numbers[penalty.entry_id], penalty.vp, penalty.mp)
                for penalty in self.penalties
            ),
        )
