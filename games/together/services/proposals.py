"""Proposing a time to meet or an early end, and settling it."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.inbox.services import notify
from accounts.models import User
from common import sockets
from common.errors import RefusedError
from common.locks import check_locked
from games.errors import NotSeatedError
from games.models import Game, Seat
from games.play.company import Company
from games.play.services.finishing import finish
from games.sockets import clocks_changed
from games.store import StoredGame
from games.together import notices, selectors
from games.together.models import Proposal, Reply
from games.together.sockets import company_changed

# For each player in each game. Every proposal reaches the others' phones.
MOST_A_DAY = 5

Kind = Proposal.Kind
Status = Proposal.Status


@transaction.atomic
def propose(game_id: UUID, user: User, kind: str, now: datetime, meets_at: datetime | None = None) -> Proposal:
    """Make a proposal, in place of the game's meeting or of its open ending. Repeating that one is a yes to it."""
    stored, seat = _lock(game_id, user)
    game = stored.game
    _check_possible(kind, Company(stored, seat, now))
    earlier = selectors.meeting_of(game, now) if kind == Kind.MEET else selectors.open_ending_of(game, now)
    if earlier and (earlier.kind, earlier.meets_at) == (kind, meets_at):
        _agree(stored, earlier, seat, now)
        return earlier
    if seat.proposals.filter(made_at__gt=now - timedelta(days=1)).count() >= MOST_A_DAY:
        raise RefusedError(
            _("You can make %(count)s proposals a day in one game. Try again tomorrow.") % {"count": MOST_A_DAY}
        )

    if earlier:
        _set_status(earlier, Status.DROPPED)
    Reply.objects.filter(proposal__game=game, proposal__kind=kind).update(has_news=False)
    proposal = game.proposals.create(
        proposer=seat, kind=kind, deal=stored.deal.row.number, meets_at=meets_at, made_at=now
    )
    Reply.objects.bulk_create(Reply(proposal=proposal, seat=each) for each in stored.people())
    _agree(stored, proposal, seat, now)
    _notify_others(proposal, seat, now)
    return proposal


@transaction.atomic
def answer(game_id: UUID, user: User, proposal_id: int, now: datetime, *, agrees: bool) -> Proposal:
    """Say yes or no. A yes can be taken back until an ending is agreed, or until a meeting's time."""
    stored, seat = _lock(game_id, user)
    proposal = Proposal.objects.standing(now).filter(game=game_id, id=proposal_id).first()
    if proposal is None:
        raise RefusedError(_("That proposal no longer stands."))
    if agrees:
        _agree(stored, proposal, seat, now)
    elif proposal.is_open or proposal.is_meeting:
        proposal.replies.filter(seat=seat).update(agrees=False)
        _settle(proposal, Status.DECLINED, seat, now)
        _tell_open_pages(stored)
    else:
        raise RefusedError(_("Everyone has already agreed that this is the last deal."))
    return proposal


def mark_seen(seat: Seat, proposal_id: int) -> None:
    seat.replies.filter(proposal=proposal_id).update(has_news=False)


def after_leaving(stored: StoredGame, leaver: Seat, now: datetime) -> None:
    """An open ending is dropped, since each yes was given to another game. A meeting goes on without the leaver."""
    check_locked(stored.game)
    if ending := selectors.open_ending_of(stored.game, now):
        _set_status(ending, Status.DROPPED)
    if meeting := selectors.meeting_of(stored.game, now):
        meeting.replies.filter(seat=leaver).delete()
        if len(stored.people()) > 1:
            _settle_if_agreed(stored, meeting, leaver, now)
        else:
            _set_status(meeting, Status.DROPPED)
    if ending or meeting:
        _tell_open_pages(stored)


def _lock(game_id: UUID, user: User) -> tuple[StoredGame, Seat]:
    stored = StoredGame.lock(game_id)
    seat = stored.seat_of(user.id)
    if seat is None:
        raise NotSeatedError
    if stored.game.is_over:
        raise RefusedError(_("This game is over."))
    if not seat.is_person:
        raise RefusedError(_("You have left this game."))
    return stored, seat


def _check_possible(kind: str, company: Company) -> None:
    if kind == Kind.MEET:
        if not company.can_meet:
            raise RefusedError(_("A time to meet is for a game over days with other people."))
    elif company.is_organised:
        raise RefusedError(_("Only a director can end a tournament’s game early."))
    elif not company.can_call_off:
        raise RefusedError(_("Ending early takes a person on each side. Computers do not agree to it."))
    elif kind == Kind.LAST_DEAL and not company.can_end_after_deal:
        raise RefusedError(_("This is already the last deal."))


def _agree(stored: StoredGame, proposal: Proposal, seat: Seat, now: datetime) -> None:
    is_new = proposal.replies.filter(seat=seat, agrees=None).update(agrees=True)
    if not is_new:
        return
    if proposal.meets_at and seat.user_id and (remind_at := proposal.meets_at - notices.REMIND_BEFORE) > now:
        notify([seat.user_id], notices.MEETING, notices.subject_of(proposal), remind_at, stamp=proposal.id)
    _settle_if_agreed(stored, proposal, seat, now)
    _tell_open_pages(stored)


def _settle_if_agreed(stored: StoredGame, proposal: Proposal, last: Seat, now: datetime) -> None:
    if not proposal.is_open or proposal.replies.filter(agrees=None).exists():
        return
    _settle(proposal, Status.AGREED, last, now)
    if proposal.kind == Kind.CALL_OFF:
        finish(stored, Game.Outcome.CALLED_OFF, None, now, actor=last)
    elif proposal.kind == Kind.LAST_DEAL:
        # With no new version, so that a move which is on its way still counts.
        stored.game.last_deal = proposal.deal
        stored.game.save(update_fields=["last_deal"])
        sockets.send(clocks_changed(seat.user_id for seat in stored.seats))


def _settle(proposal: Proposal, status: str, by: Seat, now: datetime) -> None:
    """The outcome is news to the others who had said yes."""
    _set_status(proposal, status)
    proposal.replies.filter(agrees=True).exclude(seat=by).update(has_news=True)
    _notify_others(proposal, by, now)


def _set_status(proposal: Proposal, status: str) -> None:
    proposal.status = status
    proposal.save(update_fields=["status"])
    proposal.replies.update(has_news=False)


def _notify_others(proposal: Proposal, sender: Seat, now: datetime) -> None:
    user_ids = selectors.listeners(sender).values_list("id", flat=True)
    notify(user_ids, notices.PROPOSAL, notices.subject_of(proposal), now, stamp=proposal.id)


def _tell_open_pages(stored: StoredGame) -> None:
    sockets.send(company_changed(seat.user_id for seat in stored.seats))
