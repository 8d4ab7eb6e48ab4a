"""Starting a round, and saving the results that end it."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from buraco import tournaments
from common.errors import RefusedError
from common.locks import check_locked
from games.models import SharedDeck
from games.play.services.dealing import new_root
from tournaments.models import Correction, Fixture, Round, Tournament
from tournaments.results import StoredTournament
from tournaments.services import changes, league, log, lot, seating

# Between two rounds, where the next starts by itself.
BREAK = timedelta(minutes=2)


@transaction.atomic
def start_round(tournament_id: UUID, number: int, actor: User | None, now: datetime) -> Round:
    """Pair the round with this number, from 1, and seat everyone. Asking again returns that round, and does no more.

    The caller decides whether the `actor` may. It is None where the site itself starts the round.
    """
    tournament = changes.lock(tournament_id)
    if started := tournament.rounds.filter(number=number).first():
        return started
    _check_is_next(tournament, number)
    if tournament.is_before_start:
        lot.draw(tournament)
        tournament.stage = Tournament.Stage.RUNNING
    stored = StoredTournament.read(tournament)
    deck = SharedDeck.objects.create(root=new_root()) if tournament.is_duplicate else None
    played = tournament.rounds.create(number=number, deck=deck, started_at=now, deadline=now + tournament.round_time)
    tournament.wake_at = played.deadline
    log.write(tournament, "round", actor, now, details={"number": number})
    open_fixtures(played, _pair(stored, played), now)
    return played


def open_fixtures(played: Round, fixtures: Sequence[Fixture], now: datetime) -> None:
    """Score the rests and the walkovers among these fixtures, and seat the players of the others."""
    tournament = played.tournament
    check_locked(tournament)
    to_play = []
    for fixture in fixtures:
        absent = seating.absent_sides(fixture, now)
        if absent or fixture.is_rest:
            _write_result(fixture, now, (), absent, cut_short=False)
        else:
            to_play.append(fixture)
    if tournament.is_evening:
        seating.seat_evening(played, to_play, now)
    elif tournament.is_league:
        league.open_fixtures(played, to_play, now)
    _close_if_done(played, now)
    changes.publish(tournament)


def lock_fixture(fixture_id: int) -> Fixture:
    """Lock the fixture's tournament, and read the fixture. Its `round.tournament` is the locked row."""
    tournament_id = Fixture.objects.values_list("round__tournament", flat=True).get(id=fixture_id)
    tournament = changes.lock(tournament_id)
    fixture = Fixture.objects.select_related("round").get(id=fixture_id)
    fixture.round.tournament = tournament
    return fixture


def save_result(
    fixture: Fixture,
    now: datetime,
    *,
    scores: Sequence[int] | None = None,
    absent: Sequence[int] = (),
    cut_short: bool = False,
) -> None:
    """Save or correct a result: each side's total, or else the sides that did not come. The last one ends the round.

    The fixture's `round.tournament` must be the locked row, since this may change it.
    """
    played = fixture.round
    check_locked(played.tournament)
    _write_result(fixture, now, scores or (), absent, cut_short=cut_short)
    _close_if_done(played, now)
    changes.publish(played.tournament)


def finish(tournament: Tournament, now: datetime) -> None:
    """End a tournament whose rounds are all over. The caller publishes."""
    check_locked(tournament)
    tournament.stage = Tournament.Stage.FINISHED
    tournament.finished_at = now
    tournament.wake_at = None
    if tournament.is_league:
        league.tell_of_the_end(tournament, now)


def _check_is_next(tournament: Tournament, number: int) -> None:
    if not (tournament.is_before_start or tournament.is_running):
        raise RefusedError(_("This tournament is over."))
    latest = tournament.rounds.last()
    if latest and not latest.is_over:
        raise RefusedError(_("Round %(number)s is still being played.") % {"number": latest.number})
    due = latest.number + 1 if latest else 1
    if number != due:
        raise RefusedError(_("The next round is round %(number)s.") % {"number": due})


def _pair(stored: StoredTournament, played: Round) -> list[Fixture]:
    fixtures = []
    for table, numbers in enumerate(tournaments.next_round(stored.results) or (), 1):
        first, *others = (stored.entries[number] for number in numbers)
        fixtures.append(Fixture(round=played, table=table, first=first, second=others[0] if others else None))
    return Fixture.objects.bulk_create(fixtures)


def _write_result(
    fixture: Fixture, now: datetime, scores: Sequence[int], absent: Sequence[int], *, cut_short: bool
) -> None:
    fixture.scores = list(scores)
    fixture.absent = sorted(absent)
    fixture.cut_short = cut_short
    fixture.finished_at = fixture.finished_at or now
    fixture.save(update_fields=["scores", "absent", "cut_short", "finished_at"])
    Correction.objects.filter(fixture=fixture).delete()  # It asked to change what the fixture had before.


def _close_if_done(played: Round, now: datetime) -> None:
    """End the round once every fixture has a result, and the tournament with its last round. The caller publishes."""
    tournament = played.tournament
    if played.is_over or not tournament.is_running or played.fixtures.filter(finished_at=None).exists():
        return
    played.finished_at = now
    played.save(update_fields=["finished_at"])
    if played.deck_id:
        SharedDeck.objects.filter(id=played.deck_id).update(release_at=now)
    tournament.wake_at = None
    if played.number == len(tournament.systems):
        finish(tournament, now)
    elif tournament.goes_on_by_itself:
        tournament.wake_at = now + BREAK
