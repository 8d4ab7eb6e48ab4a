"""Tournaments in a list, each with what it asks of the reader."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db.models import OuterRef, Q, Subquery
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.models import User
from tournaments import selectors
from tournaments.models import Round, Tournament
from tournaments.permissions import is_director

_SHOWN_IN_CLUB = 2


class Listed(NamedTuple):
    tournament: Tournament
    status: str
    is_calling: bool
    """It waits for the reader's answer."""


class InClub(NamedTuple):
    current: list[Listed]
    """The first few."""
    has_link: bool
    """To the whole list. A site that has never had a tournament shows it only to those who could create one."""


def in_club(user: object) -> InClub:
    has_link = is_director(user) or Tournament.objects.exists()
    if has_link and isinstance(user, User) and user.is_member:
        return InClub(listed(selectors.current(user)[:_SHOWN_IN_CLUB]), has_link)
    return InClub([], has_link)


def listed(tournaments: Iterable[Tournament]) -> list[Listed]:
    """The tournaments come from `selectors.with_part_of`."""
    return [_listed(tournament) for tournament in tournaments]


def on_home(user: User) -> list[Listed]:
    """Those that are not over, and that the user plays in, is asked to, or has created."""
    is_before_start = ~Q(stage=Tournament.Stage.RUNNING)
    theirs = Q(is_drawn=True) | (Q(is_entered=True) & is_before_start) | Q(is_asked=True) | Q(created_by=user)
    rounds = Round.objects.filter(tournament=OuterRef("id"), finished_at=None)
    tournaments = (
        selectors.current(user)
        .filter(theirs)
        .annotate(
            round_number=Subquery(rounds.values("number")[:1]),
            deadline=Subquery(rounds.values("deadline")[:1]),
        )
    )
    return [_with_deadline(each) if each.is_league and each.deadline else _listed(each) for each in tournaments]


def _with_deadline(league: Any) -> Listed:
    deadline = date_format(timezone.localtime(league.deadline), _("l j F, H:i"))
    status = _("Round %(number)s ends on %(deadline)s.") % {"number": league.round_number, "deadline": deadline}
    return Listed(league, status, is_calling=False)


def _listed(tournament: Any) -> Listed:
    if tournament.is_before_start and tournament.is_asked:
        return Listed(tournament, _("Be my partner?"), is_calling=True)
    if tournament.stage == Tournament.Stage.CHECK_IN and tournament.is_entered and not tournament.is_checked_in:
        return Listed(tournament, _("Check in"), is_calling=True)
    if tournament.is_before_start:
        status = _("You are entered") if tournament.is_entered else _("Open for entries")
    elif tournament.is_running:
        status = _("In play")
    elif tournament.is_finished:
        status = pgettext("a tournament", "Finished")
    else:
        status = pgettext("a tournament", "Called off")
    return Listed(tournament, status, is_calling=False)
