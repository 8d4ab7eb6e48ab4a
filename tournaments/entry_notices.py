"""What players are told by mail and push before a tournament starts."""

from datetime import timedelta
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.inbox.kinds import NoticeKind, NoticeText
from accounts.inbox.models import Notice
from common.time_left import exact_moment
from tournaments import selectors
from tournaments.models import Tournament


def _tournament(notice: Notice) -> Tournament:
    return Tournament.objects.get(id=UUID(notice.subject))


def _text(tournament: Tournament, headline: str) -> NoticeText:
    detail = f"{tournament.get_form_display()}."
    if tournament.starts_at and tournament.is_before_start:
        detail += " " + _("It starts on %(moment)s.") % {"moment": exact_moment(tournament.starts_at)}
    return NoticeText(headline, detail, tournament.get_absolute_url())


def _asked(notice: Notice) -> NoticeText | None:
    tournament = _tournament(notice)
    askers = selectors.askers_of(tournament, notice.user_id)
    if not (askers and tournament.is_before_start):
        return None
    headline = _("%(name)s asks you to be their partner in %(tournament)s")
    return _text(tournament, headline % {"name": askers[-1].display_name, "tournament": tournament.name})


def _changed(notice: Notice) -> NoticeText | None:
    """It says how things stand when it is sent, whatever changed."""
    tournament = _tournament(notice)
    values = {"tournament": tournament.name}
    if tournament.stage == Tournament.Stage.CALLED_OFF:
        return _text(tournament, _("%(tournament)s has been called off") % values)
    if not tournament.is_before_start:
        return None
    player = selectors.player_in(tournament, notice.user_id)
    if player is None:
        return _text(tournament, _("You are no longer entered in %(tournament)s") % values)
    if partner := selectors.partner_of(player):
        values["name"] = partner.display_name
        return _text(tournament, _("You are entered in %(tournament)s with %(name)s") % values)
    if tournament.entry_size > 1:
        return _text(tournament, _("You need a partner for %(tournament)s") % values)
    return _text(tournament, _("You are entered in %(tournament)s") % values)


def _check_in(notice: Notice) -> NoticeText | None:
    tournament = _tournament(notice)
    player = selectors.player_in(tournament, notice.user_id)
    if tournament.stage != Tournament.Stage.CHECK_IN or player is None or player.is_checked_in:
        return None
    return _text(tournament, _("Check in now for %(tournament)s") % {"tournament": tournament.name})


ASKED = NoticeKind(
    "tournament-asked",
    gettext_lazy("I am asked to be a partner in a tournament"),
    _asked,
    delay=timedelta(minutes=1),
    is_in_use=Tournament.objects.exists,
)
CHANGED = NoticeKind(
    "tournament-entry", gettext_lazy("My entry in a tournament changes"), _changed, is_in_use=Tournament.objects.exists
)
CHECK_IN = NoticeKind(
    "tournament-check-in",
    gettext_lazy("A tournament’s check-in opens"),
    _check_in,
    delay=timedelta(),
    is_urgent=True,
    is_appointment=True,
    is_in_use=Tournament.objects.exists,
)
KINDS = (ASKED, CHANGED, CHECK_IN)
