"""What waits for the visitor, on every page: turns, tables that need an answer, presents and friend requests."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.access import is_member, member, member_required
from accounts.friends import selectors
from accounts.shop.selectors import waiting_presents
from common.http import SeeOther
from games.lobby.display import ShownTable, tables_of
from games.matches.selectors import invitations_to
from games.models import Game
from games.selectors import waiting_game_ids


class PendingAction(NamedTuple):
    id: str
    path: str
    label: str
    is_table: bool = False


class PendingRequests(NamedTuple):
    path: str
    label: str
    number: int


def pending_actions(request: HttpRequest, known_tables: list[ShownTable] | None = None) -> list[PendingAction]:
    """Tables come first, since their other players may be waiting right now."""
    if not (hasattr(request, "user") and is_member(request)):
        return []
    tables = [
        PendingAction(str(shown.table.id), shown.table.get_absolute_url(), shown.question, is_table=True)
        for shown in (tables_of(member(request), timezone.now()) if known_tables is None else known_tables)
        if shown.question
    ]
    tables += [
        PendingAction(str(each.match_id), each.match.get_absolute_url(), _("Challenge"), is_table=True)
        for each in invitations_to(member(request))
    ]
    games = [Game(id=game_id) for (game_id,) in waiting_game_ids(member(request).id)]
    return tables + [PendingAction(str(game.id), game.get_absolute_url(), _("Your turn")) for game in games]


def pending_requests(request: HttpRequest) -> list[PendingRequests]:
    """What other players have sent, and no game waits for."""
    if not (hasattr(request, "user") and is_member(request)):
        return []
    found = (
        PendingRequests(
            reverse("shop:presents"), _("Presents"), waiting_presents(member(request), timezone.now()).count()
        ),
        PendingRequests(reverse("friends:friends"), _("Friend requests"), selectors.asking(member(request)).count()),
    )
    return [pending for pending in found if pending.number]


def context(request: HttpRequest) -> dict[str, object]:
    """A context processor. It is lazy, so that only templates that show these pay for them."""
    return {
        "pending_actions": SimpleLazyObject(lambda: pending_actions(request)),
        "pending_requests": SimpleLazyObject(lambda: pending_requests(request)),
    }


@require_safe
@never_cache
def count(request: HttpRequest) -> HttpResponse:
    return render(request, "parts/pending.html", {"here": request.GET.get("here", "")})


@require_safe
@never_cache
@member_required
def next_game(request: HttpRequest) -> HttpResponse:
    """The one after the game that the player is leaving, so that pressing again goes round them all.

    From any other page, it is the most urgent.
    """
    waiting = pending_actions(request)
    if not waiting:
        return SeeOther(reverse("home"))
    places = {action.id: place for place, action in enumerate(waiting)}
    place = places.get(request.GET.get("after", ""), -1) + 1
    return SeeOther(waiting[place % len(waiting)].path)
