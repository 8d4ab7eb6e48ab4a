"""What a game's players tell each other by mail and push."""

from datetime import timedelta

from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.inbox.kinds import NoticeKind, NoticeText
from accounts.inbox.models import Notice
from common.time_left import exact_moment
from games.names import joined
from games.notices import YOUR_TURN
from games.together import selectors, wording
from games.together.models import Nudge, Proposal

REMIND_BEFORE = timedelta(minutes=15)


def subject_of(proposal: Proposal) -> str:
    """A message holds one notice for each subject, so this must not be the game. The stamp is the proposal's id."""
    return f"proposal {proposal.id}"


def _nudge(notice: Notice) -> NoticeText | None:
    """It has the subject and the stamp of a notice that it is your turn, and says the same under another headline."""
    nudge = Nudge.objects.filter(game__id=notice.subject, turn_number=notice.stamp).first()
    turn = YOUR_TURN.describe(notice)
    if nudge is None or turn is None:
        return None
    return turn._replace(headline=_("%(name)s is waiting for you to play") % {"name": wording.name_of(nudge.sender)})


def _proposal(notice: Notice) -> NoticeText | None:
    reply = selectors.replies_to_show(notice.user_id, timezone.now()).filter(proposal=notice.stamp).first()
    if reply is None:
        return None
    proposal = reply.proposal
    if proposal.meets_at:
        when = exact_moment(proposal.meets_at)
        return NoticeText(wording.headline(reply), when, reverse("together:meet", args=[proposal.game_id]))
    path = reverse("together:end", args=[proposal.game_id]) if reply.is_awaited else proposal.game.get_absolute_url()
    return NoticeText(wording.headline(reply), wording.detail(reply), path)


def _meeting(notice: Notice) -> NoticeText | None:
    meetings = Proposal.objects.standing(timezone.now()).filter(replies__seat__user=notice.user_id)
    meeting = meetings.filter(id=notice.stamp).first()
    if meeting is None or meeting.meets_at is None:
        return None
    time = date_format(timezone.localtime(meeting.meets_at), "H:i")
    others = meeting.replies.exclude(seat__user=notice.user_id).select_related("seat__user").order_by("seat__number")
    silent = [wording.name_of(reply.seat) for reply in others if reply.agrees is None]
    if silent:
        detail = _("No answer yet from %(names)s.") % {"names": joined(silent)}
    else:
        detail = _("With %(names)s.") % {"names": joined([wording.name_of(reply.seat) for reply in others])}
    return NoticeText(
        _("You are due at the table at %(time)s") % {"time": time}, detail, meeting.game.get_absolute_url()
    )


NUDGE = NoticeKind("nudge", gettext_lazy("A player nudges me"), _nudge, delay=timedelta(), is_urgent=True)
PROPOSAL = NoticeKind(
    "proposal",
    gettext_lazy("A time to meet or an early end is proposed"),
    _proposal,
    delay=timedelta(minutes=1),
    is_urgent=True,
)
MEETING = NoticeKind(
    "meeting",
    gettext_lazy("It is nearly time to meet"),
    _meeting,
    delay=timedelta(),
    is_urgent=True,
    is_appointment=True,
)
KINDS = (NUDGE, PROPOSAL, MEETING)
