"""Checks that each tournament's rounds, games, decks and places agree with one another."""

from collections import Counter
from collections.abc import Iterator

from django.db.models import Exists, F, OuterRef, Q
from django.utils.translation import gettext as _

from games.models import Game
from tournaments.models import Fixture, LogLine, Round, Tournament
from tournaments.results import StoredTournament


def faults() -> Iterator[str]:
    for tournament in Tournament.objects.filter(Exists(Round.objects.filter(tournament=OuterRef("id")))):
        stored = StoredTournament.read(tournament)
        for played in stored.rounds:
            yield from _faults_of_round(stored, played)
        yield from _faults_of_places(stored)
    yield from _faults_of_games()
    yield from _faults_of_decks()


def _faults_of_round(stored: StoredTournament, played: Round) -> Iterator[str]:
    where = {"id": played.tournament_id, "round": played.number}
    fixtures = played.fixtures.all()
    appearances = Counter(entry_id for fixture in fixtures for entry_id in fixture.entry_ids)
    is_anyone_missing = any(not (appearances[entry.id] or entry.is_withdrawn) for entry in stored.entries)
    if is_anyone_missing or max(appearances.values(), default=0) > 1:
        yield _("Round %(round)s of tournament %(id)s does not seat each entry once.") % where
    if played.is_over != all(fixture.is_over for fixture in fixtures):
        yield _("Round %(round)s of tournament %(id)s disagrees with its tables on whether it is over.") % where


def _faults_of_places(stored: StoredTournament) -> Iterator[str]:
    tournament = stored.tournament
    if not tournament.is_finished:
        return
    try:
        due = {row.entry: (place, row.vp, row.mp) for place, row in enumerate(stored.standings, 1)}
    except (KeyError, IndexError, TypeError, ValueError):
        yield _("Tournament %(id)s has a result that cannot be read.") % {"id": tournament.id}
        return
    if due != {entry.number: (entry.place, entry.vp, entry.mp) for entry in stored.entries}:
        yield _("The places of tournament %(id)s do not follow from its results.") % {"id": tournament.id}


def _faults_of_games() -> Iterator[str]:
    with_games = Fixture.objects.exclude(game=None).select_related("round")
    only_one_has_ended = Q(finished_at=None) ^ Q(game__finished_at=None)
    is_logged = Exists(LogLine.objects.filter(fixture=OuterRef("id")))
    has_other_scores = Q(game__outcome=Game.Outcome.PLAYED) & ~Q(scores=F("game__scores")) & ~is_logged
    for fixture in with_games.filter(only_one_has_ended | has_other_scores):
        where = {"id": fixture.round.tournament_id, "round": fixture.round.number, "table": fixture.table}
        yield _("Table %(table)s in round %(round)s of tournament %(id)s does not have its game’s result.") % where


def _faults_of_decks() -> Iterator[str]:
    for played in Round.objects.filter(finished_at=None, deck__release_at__isnull=False):
        where = {"id": played.tournament_id, "round": played.number}
        yield _("Round %(round)s of tournament %(id)s is running, but its deck is not sealed.") % where
