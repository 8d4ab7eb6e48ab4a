"""A league's results: from its same-cards matches, and from what is unfinished at a round's deadline.

A side that stalls or gives up cannot win, and cannot make a loss smaller than it stands.
"""

from datetime import datetime, timedelta

from django.db import transaction

from buraco.rules.sides import SIDES, lead_of, other_side
from buraco.tournaments.results import VP_IN_A_MATCH
from common import locks
from games.matches.models import Entrant, Match
from games.matches.services import matches
from games.store import StoredGame
from tournaments import league_notices
from tournaments.models import Board, Fixture, Penalty, Round, Tournament
from tournaments.services import changes, league, log, rounds, tables
from tournaments.waiting_times import waiting_times

# A shorter outage is given back to the deadline too, but gets no line in the log.
_SHORTEST_LOGGED_OUTAGE = timedelta(minutes=10)


def wake(played: Round, now: datetime) -> None:
    """Send the running round's reminder, or act on its deadline."""
    if now < played.deadline:
        _remind(played, now)
        return
    for fixture_id in list(played.fixtures.filter(finished_at=None).values_list("id", flat=True)):
        _call_time(fixture_id, now)


def count_match(match: Match, now: datetime) -> None:
    """Give a fixture its result once its last match has ended. A side's score is the sum of its players' leads.

    A match whose players met different computers counts as level.
    """
    board = Board.objects.get(match=match)
    fixture = rounds.lock_fixture(board.fixture_id)
    if fixture.is_over or fixture.boards.filter(match__finished_at=None).exists():
        return
    played = [each.match for each in fixture.boards.select_related("match")]
    entrants = [list(each.entrants.all()) for each in played if each.outcome != Match.Outcome.UNEVEN]
    if len(entrants) < len(played):
        log.write(fixture.round.tournament, "uneven", None, now, fixture=fixture)
    sides = [tuple(pair[side] for pair in entrants) for side in SIDES]
    unfinished = [side for side in SIDES if any(entrant.lead is None for entrant in sides[side])]
    for side in unfinished:
        # Where neither side has finished, neither scores, and there is nothing to take away.
        is_abandoned = len(unfinished) == 1 and _has_seen_cards(sides[side])
        _log_unfinished(fixture, side, now, is_abandoned=is_abandoned)
    if unfinished:
        rounds.save_result(fixture, now, absent=unfinished)
    else:
        rounds.save_result(fixture, now, scores=[sum(entrant.lead or 0 for entrant in side) for side in sides])


def lift_forfeit(fixture: Fixture) -> None:
    """Take back what abandoning the fixture cost, since it is about to get another result."""
    lines = fixture.round.tournament.log.filter(kind="abandoned", fixture=fixture)
    Penalty.objects.filter(id__in=[line.details["penalty"] for line in lines]).delete()


def note_outage(since: datetime, until: datetime) -> None:
    """Log an outage in each league that is playing a round. It then counts against neither side of a game."""
    if until - since < _SHORTEST_LOGGED_OUTAGE:
        return
    details = {"seconds": [round((until - since).total_seconds())]}
    playing = Round.objects.filter(finished_at=None, started_at__lt=until).values("tournament")
    for tournament in locks.lock(Tournament.objects.filter(form=Tournament.Form.LEAGUE, id__in=playing).order_by("id")):
        log.write(tournament, "outage", None, until, details=details)
        changes.publish(tournament)


@transaction.atomic
def _remind(played: Round, now: datetime) -> None:
    tournament = changes.lock(played.tournament_id)
    played.refresh_from_db()
    if played.is_over or tournament.wake_at is None or tournament.wake_at > now:
        return
    league.tell(list(played.fixtures.filter(finished_at=None)), league_notices.REMINDER, now)
    tournament.wake_at = played.deadline
    tournament.save(update_fields=["wake_at"])


@transaction.atomic
def _call_time(fixture_id: int, now: datetime) -> None:
    running = league.lock_matches(Fixture.objects.filter(id=fixture_id))
    table = tables.LockedTable.lock(fixture_id)
    if table.fixture.is_over or now < table.fixture.round.deadline:
        return
    for match in running:
        matches.end(match, now)
    if table.stored:
        _rule_against_slower_side(table, table.stored, now)


def _rule_against_slower_side(table: tables.LockedTable, stored: StoredGame, now: datetime) -> None:
    fixture = table.fixture
    times = waiting_times(table.tournament, stored.game, now)
    slower = times.index(max(times))
    totals = tables.totals_as_they_stand(stored)
    table.stop(now)
    details = {"seconds": [round(times[side].total_seconds()) for side in (slower, other_side(slower))]}
    log.write(
        table.tournament, "slower", None, now, fixture=fixture, entry_id=fixture.entry_ids[slower], details=details
    )
    if tables.is_better_than_a_walkover(table.tournament, lead_of(other_side(slower), totals)):
        rounds.save_result(fixture, now, scores=totals, cut_short=True)
    else:
        rounds.save_result(fixture, now, absent=[slower])


def _has_seen_cards(entrants: tuple[Entrant, ...]) -> bool:
    return any(entrant.game_id for entrant in entrants)


def _log_unfinished(fixture: Fixture, side: int, now: datetime, *, is_abandoned: bool) -> None:
    """A side that abandons its cards loses the victory points that the loser of a walkover keeps."""
    tournament = fixture.round.tournament
    entry_id = fixture.entry_ids[side]
    if is_abandoned:
        penalty = Penalty.objects.create(entry_id=entry_id, vp=tournament.rest_vp - VP_IN_A_MATCH)
        log.write(
            tournament, "abandoned", None, now, fixture=fixture, entry_id=entry_id, details={"penalty": penalty.id}
        )
    else:
        log.write(tournament, "unfinished", None, now, fixture=fixture, entry_id=entry_id)
