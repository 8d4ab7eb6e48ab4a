"""The leaderboards' page."""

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
    key = request.GET.get("board", "").strip().lower()
    if key not in TITLES:
        key = "week"
    wants_friends = request.GET.get("among", "").strip().lower() == "friends"
    board = Leaderboard(key, timezone.now(), among_friends_of=viewer if wants_friends else None)
    page = page_of(request, board.players())
    rows = board.rows(page)
    # A viewer who is not on this page gets their own row beneath it.
    mine = None
    if viewer and all(row.user != viewer for row in rows):
        mine = board.row_of(viewer)
    context = {
        "board": board,
        "titles": TITLES,
        "page": page,
        "rows": rows,
        "mine": mine,
        "provisional_games": PROVISIONAL_GAMES,
    }
    return render(request, "rankings/leaderboard.html", context)
