"""The pages behind the Club and Me tabs, which lead to all that has no tab of its own."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.access import is_member, member
from accounts.wallet.selectors import balance_of
from games.rankings.leaderboards import rating_of
from games.settlement.services import points


@require_safe
@never_cache
def club(request: HttpRequest) -> HttpResponse:
    return render(request, "hubs/club.html")


@require_safe
@never_cache
def me(request: HttpRequest) -> HttpResponse:
    context = {}
    if is_member(request):
        user = member(request)
        context = {"balance": balance_of(user), "earned": points.total_of(user), "rating": rating_of(user)}
    return render(request, "hubs/me.html", context)
