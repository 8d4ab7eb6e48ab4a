"""What matches tell players by mail and push. No notice holds a result until its match is over."""

from datetime import datetime, timedelta
from uuid import UUID

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.inbox.kinds import NoticeKind, NoticeText, NotYetKnownError
from accounts.inbox.models import Notice
from common.time_left import exact_moment
from games.matches import results
from games.matches.models import Entrant, Match
from games.rule_sets.chosen import rules_of


def _entrant(notice: Notice) -> Entrant | None:
    return Entrant.objects.select_related("match").filter(match=UUID(notice.subject), user=notice.user_id).first()


def _text(match: Match, headline: str, *details: str) -> NoticeText:
    detail = " ".join([f"{rules_of(match).title_and_brief}.", *details])
    return NoticeText(headline, detail.strip(), match.get_absolute_url())


def _play_by(match: Match) -> str:
    if match.deadline <= timezone.now():
        raise NotYetKnownError  # The sweep is about to end the match, or to give back the time of an outage.
    deadline = exact_moment(match.deadline)
    return _("Play by %(deadline)s.") % {"deadline": deadline}


def _deadline(notice: Notice) -> datetime | None:
    entrant = _entrant(notice)
    return entrant.match.deadline if entrant and not entrant.match.is_over else None


def _invited(notice: Notice) -> NoticeText | None:
    entrant = _entrant(notice)
    if entrant is None or not entrant.is_invited or entrant.match.is_over:
        return None
    match = entrant.match
    headline = _("%(name)s challenges you to a same-cards match") % {"name": entrant.invited_by}
    bet = _("The bet is %(bet)s coins.") % {"bet": intcomma(match.bet)} if match.bet else ""
    return _text(match, headline, _play_by(match), bet)


def _reminder(notice: Notice) -> NoticeText | None:
    entrant = _entrant(notice)
    if entrant is None or not entrant.is_playing:
        return None
    warning = _("Whoever leaves a deal unfinished comes last.")
    return _text(entrant.match, _("Time is running out in your match"), _play_by(entrant.match), warning)


def _over(notice: Notice) -> NoticeText | None:
    entrant = _entrant(notice)
    if entrant is None:
        return None
    match = entrant.match
    verdict = results.verdict(match, list(match.entrants.select_related("user")), entrant)
    return _text(match, _("Your same-cards match is over"), f"{verdict}.", results.payout(match, entrant))


INVITED = NoticeKind(
    "match-invited",
    gettext_lazy("I am challenged to a match"),
    _invited,
    delay=timedelta(minutes=1),
    deadline=_deadline,
)
REMINDER = NoticeKind(
    "match-reminder",
    gettext_lazy("My time in a match is running out"),
    _reminder,
    delay=timedelta(),
    is_urgent=True,
    deadline=_deadline,
)
OVER = NoticeKind("match-over", gettext_lazy("A match is over"), _over)
KINDS = (INVITED, REMINDER, OVER)
