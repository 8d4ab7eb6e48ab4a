from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.access import member, member_required, player_named
from accounts.friends import selectors
from accounts.friends.forms import SearchForm
from accounts.friends.services import friendships, presence
from common.http import SeeOther, redirect_back, refusals_as_messages
from common.paging import page_of


@require_safe
@never_cache
@member_required
def friends(request: HttpRequest) -> HttpResponse:
    user, search = member(request), SearchForm(request.GET)
    lists = {
        "asking": selectors.asking(user),
        "friends": selectors.friends_of(user.id),
        "asked": selectors.asked_by(user),
        "blocked": selectors.blocked_by(user),
    }
    if search.is_valid() and search.cleaned_data["q"]:
        lists["found"] = selectors.named_like(search.cleaned_data["q"])
    pages = {
        name: page_of(request, selectors.with_relationship(user, rows, timezone.now()), name)
        for name, rows in lists.items()
    }
    return render(request, "friends/friends.html", {"search": search, "is_search": "found" in lists, **pages})


@require_safe
@never_cache
@member_required
def strip(request: HttpRequest) -> HttpResponse:
    return render(request, "friends/strip_alone.html")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def here(request: HttpRequest) -> HttpResponse:
    user, now = member(request), timezone.now()
    if request.method == "POST":
        presence.set_hidden(user, is_hidden="hide" in request.POST)
        return SeeOther(request.path)
    people = page_of(request, selectors.with_relationship(user, selectors.here(user, now), now))
    return render(request, "friends/here.html", {"people": people})


@require_POST
@member_required
def befriend(request: HttpRequest, name: str) -> HttpResponse:
    with refusals_as_messages(request):
        if "accept" in request.POST:
            friendships.accept(member(request), player_named(name))
        else:
            friendships.ask(member(request), player_named(name), timezone.now())
    return redirect_back(request, reverse("friends:friends"))


@require_POST
@member_required
def unfriend(request: HttpRequest, name: str) -> HttpResponse:
    friendships.unfriend(member(request), player_named(name))
    return redirect_back(request, reverse("friends:friends"))


@require_POST
@member_required
def unblock(request: HttpRequest, name: str) -> HttpResponse:
    friendships.unblock(member(request), player_named(name))
    return redirect_back(request, reverse("friends:friends"))
