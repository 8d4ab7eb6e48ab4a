"""The pages behind the Club and Me tabs, which lead to all that has no tab of its own."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.access import is_member, member
from accounts.models import User
from accounts.shop.catalogue import DESIGNS
from accounts.wallet.selectors import balance_of
from games.models.daily import day_of
from games.rankings.leaderboards import Leaderboard, rating_of
from games.settlement.services import points
from games.study.display.puzzles import PuzzleList
from games.study.services.daily import mode_on
from tournaments.display import lists

_LEADERS_SHOWN = 3
_IN_THE_WINDOW = [DESIGNS[key] for key in ("picture-fox", "trinket-roses", "picture-toucan", "trinket-cake")]


@require_safe
@never_cache
def club(request: HttpRequest) -> HttpResponse:
    now = timezone.now()
    board = Leaderboard("week", now)
    context = {
        "day": day_of(now),
        "daily_mode": mode_on(day_of(now)),
        "leaders": board.rows(list(board.players()[:_LEADERS_SHOWN])),
        "puzzles": PuzzleList(request.user, now) if isinstance(request.user, User) else None,
        "wares": _IN_THE_WINDOW,
        "tournaments": lists.in_club(request.user),
    }
    return render(request, "hubs/club.html", context)


@require_safe
@never_cache
def me(request: HttpRequest) -> HttpResponse:
    context = {}
    if is_member(request):
        user = member(request)
        context = {"balance": balance_of(user), "earned": points.total_of(user), "rating": rating_of(user)}
    return render(request, "hubs/me.html", context)
