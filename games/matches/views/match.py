"""The list of a player's matches, a match's own page, and its buttons. A match's address is its invitation."""

from collections.abc import Callable
from datetime import datetime
from http import HTTPStatus
from uuid import UUID

from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.templatetags.static import static
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.access import member, member_required, player_named
from accounts.friends.selectors import with_presence
from accounts.models import User
from common.http import SeeOther, link_to, refusals_as_messages
from common.paging import page_of
from games.lobby.display.sharing import SharedInvitation
from games.matches import selectors
from games.matches.display.match import ShownMatch
from games.matches.models import Match
from games.matches.services import joining
from games.models import Game

# A service that takes a match's id, and returns what the player is to see next.
Step = Callable[[UUID, User, datetime], Match | Game]


@require_safe
@never_cache
@member_required
def my_matches(request: HttpRequest) -> HttpResponse:
    user = member(request)
    page = page_of(request, selectors.matches_of(user))
    context = {"page": page, "matches": [ShownMatch.of(each, user.id) for each in page]}
    return render(request, "matches/list.html", context)


@require_safe
@never_cache
def match(request: HttpRequest, match_id: UUID) -> HttpResponse:
    return show(request, match_id)


def show(request: HttpRequest, match_id: UUID, refused_form: Form | None = None) -> HttpResponse:
    """The match's page. `refused_form` is a newcomer's, with its errors."""
    found = get_object_or_404(Match.objects.prefetch_related("entrants__user"), id=match_id)
    context = {
        "match": ShownMatch.of(found, request.user.pk),
        "shared": SharedInvitation(found, link_to(request, found.get_absolute_url())),
        "preview_picture": link_to(request, static("art/invitation.jpg")),
        "refused_form": refused_form,
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if refused_form else HTTPStatus.OK
    return render(request, "matches/match.html", context, status=status)


@require_safe
@member_required
def of_game(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """The way from a game's own pages, which know nothing of matches, to its match."""
    mine = get_object_or_404(member(request).entrants, game=game_id)
    return SeeOther(mine.match.get_absolute_url())


@require_POST
@member_required
def take_step(request: HttpRequest, match_id: UUID, step: Step) -> HttpResponse:
    found = get_object_or_404(Match, id=match_id)
    with refusals_as_messages(request):
        return SeeOther(step(match_id, member(request), timezone.now()).get_absolute_url())
    return SeeOther(found.get_absolute_url())


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def invite(request: HttpRequest, match_id: UUID) -> HttpResponse:
    user = member(request)
    found = get_object_or_404(user.entrants.joined(), match=match_id).match
    if request.method == "POST":
        with refusals_as_messages(request):
            joining.invite(match_id, user, player_named(request.POST.get("friend", "")), timezone.now())
        return SeeOther(found.get_absolute_url())
    page = page_of(request, with_presence(user, selectors.friends_to_invite(user, found), timezone.now()))
    return render(request, "matches/invite.html", {"match_url": found.get_absolute_url(), "page": page})
