"""The pages of friends and of who is online, and the buttons that change a friendship."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.access import member, member_required, player_named
from accounts.friends import selectors
from accounts.friends.display import PlayerList
from accounts.friends.forms import SearchForm
from accounts.friends.services import friendships, presence
from common.http import SeeOther, redirect_back, refusals_as_messages
from common.paging import page_of


@require_safe
@never_cache
@member_required
def friends(request: HttpRequest) -> HttpResponse:
    user = member(request)
    search = SearchForm(request.GET)
    lists = {
        "asking": selectors.asking(user),
        "friends": selectors.friends_of(user.id),
        "asked": selectors.asked_by(user),
        "blocked": selectors.blocked_by(user),
    }
    if search.is_valid() and search.cleaned_data["q"]:
        lists["found"] = selectors.named_like(search.cleaned_data["q"])
    context: dict[str, object] = {"search": search, "is_search": "found" in lists}
    for name, players in lists.items():
        page = page_of(request, selectors.with_relationship(user, players, timezone.now()), name)
        context[name] = PlayerList(page, name)
    return render(request, "friends/friends.html", context)


@require_safe
@never_cache
@member_required
def strip(request: HttpRequest) -> HttpResponse:
    return render(request, "friends/strip_alone.html")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def here(request: HttpRequest) -> HttpResponse:
    user = member(request)
    now = timezone.now()
    if request.method == "POST":
        presence.set_hidden(user, is_hidden="hide" in request.POST)
        return SeeOther(request.path)
    page = page_of(request, selectors.with_relationship(user, selectors.here(user, now), now))
    return render(request, "friends/here.html", {"people": PlayerList(page, challenges_everyone=True)})


@require_POST
@member_required
def befriend(request: HttpRequest, name: str) -> HttpResponse:
    user = member(request)
    other = player_named(name)
    with refusals_as_messages(request):
        if "accept" in request.POST:
            friendships.accept(user, other)
        else:
            friendships.ask(user, other, timezone.now())
        if selectors.friends_of(user.id).filter(id=other.id).exists():
            messages.success(request, _("You and %(name)s are friends.") % {"name": other.username})
        else:
            messages.success(request, _("Your friend request has gone to %(name)s.") % {"name": other.username})
    return redirect_back(request, reverse("friends:friends"))


@require_POST
@member_required
def unfriend(request: HttpRequest, name: str) -> HttpResponse:
    friendships.unfriend(member(request), player_named(name))
    return redirect_back(request, reverse("friends:friends"))


@require_POST
@member_required
def unblock(request: HttpRequest, name: str) -> HttpResponse:
    friendships.unblock(member(request), player_named(name), timezone.now())
    return redirect_back(request, reverse("friends:friends"))
