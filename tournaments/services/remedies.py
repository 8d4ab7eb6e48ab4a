"""A director's remedies for a whole round or one entry: time, penalties, withdrawals and an early end."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from buraco.rules.sides import other_side
from common.errors import RefusedError
from games.matches.services import organising
from tournaments import interests
from tournaments.models import Entry, Fixture, Penalty, Tournament
from tournaments.services import changes, league, rounds, seating, timer
from tournaments.services.rulings import Ruling, check_running, lock_entry


@transaction.atomic
def give_time(ruling: Ruling, tournament_id: UUID, by: timedelta) -> None:
    """Every table of the running round gets it."""
    running = league.lock_matches(Fixture.objects.filter(round__tournament=tournament_id, finished_at=None))
    played = timer.extend(tournament_id, by, ruling.now)
    tournament = played.tournament
    # Only `extend` can take the locks in their order, so a repeat is found out after it, and undone.
    if ruling.is_repeat(tournament):
        transaction.set_rollback(True)
        return
    for match in running:
        organising.move_deadline(match, played.deadline, ruling.now)
    if tournament.is_league:
        league.book_reminder(played, ruling.now)
    ruling.record(tournament, "time", {"round": played.number, "seconds": [round(by.total_seconds())]})


@transaction.atomic
def penalise(ruling: Ruling, tournament_id: UUID, entry_id: int, vp: int, mp: int) -> None:
    """Take these victory points and match points from the entry, even after the end."""
    tournament = changes.lock(tournament_id)
    if not ruling.is_repeat(tournament):
        Penalty.objects.create(entry_id=entry_id, vp=-vp, mp=-mp)
        ruling.record(tournament, "penalty", {"vp": vp, "mp": mp}, entry_id=entry_id)


@transaction.atomic
def lift_penalty(ruling: Ruling, tournament_id: UUID, entry_id: int, penalty_id: int) -> None:
    tournament = changes.lock(tournament_id)
    penalty = Penalty.objects.filter(id=penalty_id, entry=entry_id).first()
    if penalty is None:
        return
    _check_is_not_own(ruling, tournament, penalty.entry)
    penalty.delete()
    ruling.record(tournament, "penalty-lifted", {"vp": -penalty.vp, "mp": -penalty.mp}, entry=penalty.entry)


@transaction.atomic
def withdraw(ruling: Ruling, tournament_id: UUID, entry_id: int) -> None:
    """The entry stays in the standings. It gives a walkover in the match that it is playing, and in any to come."""
    tournament, entry, playing = lock_entry(tournament_id, entry_id)
    if entry.is_withdrawn or ruling.is_repeat(tournament):
        return
    check_running(tournament)
    entry.withdrawn_at = ruling.now
    entry.save(update_fields=["withdrawn_at"])
    ruling.record(tournament, "withdrawn", entry=entry)
    if playing:
        fixture = playing.fixture
        side = fixture.entry_ids.index(entry.id)
        is_opponent = interests.own_side(ruling.director, fixture) == other_side(side)
        if is_opponent and not interests.has_stayed_away(fixture, side, ruling.now):
            raise RefusedError(
                _("They are your own opponents. Ask another director, or wait until your match is over.")
            )
        playing.stop(ruling.now)
        rounds.save_result(fixture, ruling.now, absent=seating.absent_sides(fixture, ruling.now))


@transaction.atomic
def put_back(ruling: Ruling, tournament_id: UUID, entry_id: int) -> None:
    """Have a withdrawn entry play again from the next round. The walkovers that it has given stand."""
    tournament = changes.lock(tournament_id)
    entry = tournament.entries.get(id=entry_id)
    if not entry.is_withdrawn or ruling.is_repeat(tournament):
        return
    check_running(tournament)
    _check_is_not_own(ruling, tournament, entry)
    for player in entry.players.filter(has_stand_in=False):
        if player.user and not seating.can_play(player.user, ruling.now):
            raise RefusedError(_("%(name)s cannot play just now. Seat a substitute first.") % {"name": player})
    entry.withdrawn_at = None
    entry.save(update_fields=["withdrawn_at"])
    ruling.record(tournament, "put-back", entry=entry)


@transaction.atomic
def end_early(ruling: Ruling, tournament_id: UUID, number: int) -> None:
    """Make the round with this number, which is the latest, the last. Tables that are still playing finish it."""
    tournament = changes.lock(tournament_id)
    if len(tournament.systems) == number:
        return
    check_running(tournament)
    latest = tournament.rounds.latest("number")
    if latest.number != number:
        raise RefusedError(_("A new round has just begun. Look at it, and try again."))
    tournament.systems = tournament.systems[:number]
    if latest.is_over:
        rounds.finish(tournament, ruling.now)
    ruling.record(tournament, "ended-early", {"round": number})


def _check_is_not_own(ruling: Ruling, tournament: Tournament, entry: Entry) -> None:
    if entry.id in interests.own_entries(ruling.director, tournament):
        raise RefusedError(_("This is your own entry, so another director has to do that."))
