from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.access import is_member, member
from common.paging import page_of
from games.models.ratings import PROVISIONAL_GAMES
from games.rankings.leaderboards import TITLES, Leaderboard


@require_safe
@never_cache
def leaderboard(request: HttpRequest) -> HttpResponse:
    viewer = member(request) if is_member(request) else None
    key, among = (request.GET.get(name, "").strip().lower() for name in ("board", "among"))
    board = Leaderboard(key if key in TITLES else "week", timezone.now(), viewer if among == "friends" else None)
    page = page_of(request, board.players())
    rows = board.rows(page)
    context = {
        "board": board,
        "titles": TITLES,
        "page": page,
        "rows": rows,
        "mine": board.row_of(viewer) if viewer and all(row.user != viewer for row in rows) else None,
        "provisional_games": PROVISIONAL_GAMES,
    }
    return render(request, "rankings/leaderboard.html", context)
