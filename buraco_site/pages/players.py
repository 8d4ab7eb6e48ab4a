"""A player's profile, and blocking them."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from accounts.access import is_member, member, member_required, player_named
from accounts.friends import selectors
from accounts.friends.display import ShownRelationship
from accounts.friends.services import friendships
from accounts.models import User
from accounts.shop.services import presents
from common.http import SeeOther, refusals_as_messages, wants_fragment
from common.paging import page_of
from games.display.graphs import Graph
from games.lobby.services import seating
from games.matches.services import joining
from games.rankings.leaderboards import rating_of
from games.rankings.profiles import Career, past_games
from games.settlement.services import points
from tournaments.history import places_of

_GAMES_A_PAGE = 10
_GRAPH_STEP = 100


@require_safe
@never_cache
@vary_on_headers("HX-Request")
def profile(request: HttpRequest, name: str) -> HttpResponse:
    """Its fragment is the card that opens from the player's picture."""
    player = player_named(name)
    if is_member(request):
        player = selectors.with_relationship(member(request), User.objects.filter(id=player.id), timezone.now()).get()
    career = Career(player, request.user.pk)
    context = {
        "player": player,
        "relationship": ShownRelationship.of(player),
        "career": career,
        "rating": rating_of(player),
    }
    if wants_fragment(request):
        return render(request, "players/card.html", context)
    page = page_of(request, career.seats(), size=_GAMES_A_PAGE)
    context |= {
        "earned": points.total_of(player),
        "graph": Graph.fitted(career.ratings, _GRAPH_STEP) if career.ratings[1:] else None,
        "places": places_of(player),
        "page": page,
        "games": past_games(page),
    }
    return render(request, "players/profile.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def block(request: HttpRequest, name: str) -> HttpResponse:
    user = member(request)
    other = player_named(name)
    if request.method != "POST":
        return render(request, "players/block.html", {"player": other})
    now = timezone.now()
    with refusals_as_messages(request):
        # The block comes first, so that nothing new can be sent while the rest is cleared away.
        friendships.block(user, other, now)
        presents.send_back_all(user, other)
        seating.keep_apart(user, other, now)
        joining.drop_invitations(user, now, other)
        messages.success(request, _("You have blocked %(name)s.") % {"name": other.username})
    return SeeOther(other.get_absolute_url())
