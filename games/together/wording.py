"""Proposals in words, for pages and notices alike. Times are in the reader's zone."""

from datetime import datetime

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.models import Game, Seat
from games.names import seat_name
from games.together.models import Proposal, Reply


def moment(at: datetime) -> str:
    return date_format(timezone.localtime(at), _("l j F, H:i"))


def name_of(seat: Seat) -> str:
    """The person's own name, even if a computer has taken their seat since."""
    return seat.user.display_name if seat.user else seat_name(seat)


def headline(reply: Reply) -> str:
    """What its player is asked, or has yet to hear."""
    return question(reply.proposal) if reply.is_awaited else _outcome(reply.proposal)


def detail(reply: Reply) -> str:
    proposal = reply.proposal
    if proposal.meets_at:
        return moment(proposal.meets_at)
    if proposal.status == Proposal.Status.DECLINED:
        return _("The game goes on as before.")
    return consequences(proposal.kind, proposal.game)


def question(proposal: Proposal) -> str:
    questions: dict[str, str] = {
        Proposal.Kind.MEET: _("%(name)s proposes a time to play"),
        Proposal.Kind.LAST_DEAL: _("%(name)s proposes to end after this deal"),
        Proposal.Kind.CALL_OFF: _("%(name)s proposes to call the game off"),
    }
    return questions[proposal.kind] % {"name": name_of(proposal.proposer)}


def consequences(kind: str, game: Game) -> str:
    """What an ending does, once everyone has agreed to it."""
    if kind == Proposal.Kind.LAST_DEAL:
        return _("Whoever leads when this deal ends wins the game, and it counts as usual.")
    if game.bet:
        return _("The game stops at once and does not count. Everyone still playing gets their stake back.")
    return _("The game stops at once and does not count.")


def _outcome(proposal: Proposal) -> str:
    if proposal.status == Proposal.Status.AGREED:
        return _("Everyone can play at that time") if proposal.is_meeting else _("Agreed: this is the last deal")
    decliner = proposal.replies.select_related("seat__user").get(agrees=False).seat
    words = _("%(name)s cannot play at that time") if proposal.is_meeting else _("%(name)s prefers to play on")
    return words % {"name": name_of(decliner)}
