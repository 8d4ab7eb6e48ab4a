"""Results that a director gives: walkovers and corrections. In their own match, someone else has to agree.

Neither changes a round that has been paired.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from buraco.rules.sides import other_side
from common.errors import RefusedError
from games.rule_sets.chosen import rules_of
from tournaments import interests, sheets
from tournaments.models import Correction, Fixture
from tournaments.permissions import is_director
from tournaments.services import changes, league_results, log, rounds
from tournaments.services.rulings import LockedFixture, Ruling


@transaction.atomic
def give_walkover(ruling: Ruling, fixture_id: int, absent: Sequence[int]) -> None:
    """End an unfinished fixture, in which these sides count as absent."""
    locked = LockedFixture.lock(fixture_id)
    fixture = locked.fixture
    if ruling.is_repeat(locked.tournament):
        return
    if fixture.is_over:
        raise RefusedError(_("This match already has its result. You can correct it instead."))
    own = interests.own_side(ruling.director, fixture)
    if own is None or (own not in absent and interests.has_stayed_away(fixture, other_side(own), ruling.now)):
        ruling.record(locked.tournament, "walkover", _change(fixture, (), absent), fixture=fixture)
        replace_result(locked, ruling.now, absent=absent)
    else:
        _propose(ruling, fixture, own, [], absent)


@transaction.atomic
def correct(ruling: Ruling, fixture_id: int, scores: Sequence[int] = (), absent: Sequence[int] = ()) -> None:
    """Give a finished fixture these totals, or else these absent sides."""
    locked = LockedFixture.lock(fixture_id)
    fixture = locked.fixture
    if ruling.is_repeat(locked.tournament):
        return
    check_can_be_corrected(fixture)
    tournament = locked.tournament
    # A same-cards league's scores are leads, of which a pack can give more.
    if scores and not (tournament.is_league and tournament.has_same_cards):
        sheets.check_totals(scores, tournament.deals, rules_of(tournament).mode)
    if (fixture.scores, fixture.absent) == (list(scores), list(absent)):
        raise RefusedError(_("That is the result already."))
    own = interests.own_side(ruling.director, fixture)
    if own is None:
        ruling.record(locked.tournament, "corrected", _change(fixture, scores, absent), fixture=fixture)
        replace_result(locked, ruling.now, scores, absent)
    elif fixture.is_rest:
        raise RefusedError(_("This is your own entry, so another director has to do that."))
    else:
        _propose(ruling, fixture, own, scores, absent)


def check_can_be_corrected(fixture: Fixture) -> None:
    if not fixture.is_over:
        raise RefusedError(_("This match has no result yet."))
    if fixture.round.deck_id and not fixture.round.is_over:
        raise RefusedError(_("Every table has the same cards, so results can be corrected once the round is over."))


def may_answer(user: User, correction: Correction) -> bool:
    """The other side's players may, unless the proposer seated them, and so may a director with no part in it."""
    seated = correction.fixture.round.tournament.log.filter(kind="substitute", actor=correction.proposed_by_id)
    if user.id == correction.proposed_by_id or seated.filter(details__substitute__user=user.id).exists():
        return False
    side = interests.own_side(user, correction.fixture)
    return is_director(user) if side is None else side == correction.side


@transaction.atomic
def answer(tournament_id: UUID, correction_id: int, user: User, *, agrees: bool, now: datetime) -> None:
    locked, correction = _lock_correction(tournament_id, correction_id)
    if not may_answer(user, correction):
        raise RefusedError(_("Only the other side or another director can answer this."))
    _settle(locked, correction, user, now, agrees=agrees)


@transaction.atomic
def answer_for_side(tournament_id: UUID, correction_id: int, user: User | None, *, agrees: bool, now: datetime) -> None:
    """Answer from a clubhouse's table, whose players need no account. The caller knows that the side sits there."""
    locked, correction = _lock_correction(tournament_id, correction_id)
    if user and interests.own_side(user, correction.fixture) == other_side(correction.side):
        raise RefusedError(_("Only the other side or another director can answer this."))
    _settle(locked, correction, None, now, agrees=agrees)


def replace_result(
    locked: LockedFixture, now: datetime, scores: Sequence[int] = (), absent: Sequence[int] = ()
) -> None:
    """Stop any play, and save the result in place of any that the fixture had."""
    fixture = locked.fixture
    locked.stop(now)
    league_results.lift_forfeit(fixture)
    rounds.save_result(fixture, now, scores=scores, absent=absent, cut_short=fixture.cut_short and bool(scores))


def _propose(ruling: Ruling, fixture: Fixture, own: int, scores: Sequence[int], absent: Sequence[int]) -> None:
    """It takes the place of an earlier proposal under a new id, so that no answer is to figures that were not seen."""
    Correction.objects.filter(fixture=fixture).delete()
    Correction.objects.create(
        fixture=fixture,
        proposed_by=ruling.director,
        side=other_side(own),
        scores=list(scores),
        absent=list(absent),
        reason=ruling.reason,
    )
    ruling.record(fixture.round.tournament, "proposed", _change(fixture, scores, absent), fixture=fixture)


def _lock_correction(tournament_id: UUID, correction_id: int) -> tuple[LockedFixture, Correction]:
    pending = Correction.objects.filter(id=correction_id, fixture__round__tournament=tournament_id)
    if found := pending.first():
        locked = LockedFixture.lock(found.fixture_id)
        if correction := pending.first():
            return locked, correction
    raise RefusedError(_("This request has already been answered or replaced."))


def _settle(locked: LockedFixture, correction: Correction, user: User | None, now: datetime, *, agrees: bool) -> None:
    """The line names the entry that answered, or else the director who did."""
    fixture = locked.fixture
    is_side = user is None or interests.own_side(user, fixture) is not None
    log.write(
        locked.tournament,
        "agreed" if agrees else "refused",
        None if is_side else user,
        now,
        fixture=fixture,
        entry_id=fixture.entry_ids[correction.side] if is_side else None,
        details=_change(fixture, correction.scores, correction.absent),
        reason=correction.reason if agrees else "",
    )
    if agrees:
        replace_result(locked, now, correction.scores, correction.absent)
    else:
        correction.delete()
        changes.publish(locked.tournament)


def _change(fixture: Fixture, scores: Sequence[int], absent: Sequence[int]) -> dict[str, Any]:
    return {
        "before": {"scores": fixture.scores, "absent": fixture.absent},
        "after": {"scores": list(scores), "absent": list(absent)},
    }
