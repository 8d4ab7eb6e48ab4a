"""The coach's review of a finished deal."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from common.fields import whole_number_in
from common.http import SeeOther
from games.store import record_of
from games.study.computer_turns import computer_turns
from games.study.display.replay import Player
from games.study.display.review import Progress, ReviewPage
from games.study.own_moves import own_moves
from games.study.selectors import count_puzzles, review_of
from games.study.services import reviews
from games.study.views.records import open_deal


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def review(request: HttpRequest, game_id: UUID, number: int) -> HttpResponse:
    """Show the viewer's own review of the deal, or its progress. A POST asks for one."""
    stored, seat, deal = open_deal(request, game_id, number)
    if seat is None:
        raise Http404
    if request.method == "POST":
        reviews.ask_for(deal, seat, timezone.now())
        return SeeOther(request.path)
    found = review_of(deal, seat)
    context: dict[str, object] = {"game": stored.game, "deal": deal}
    if found and found.is_done:
        players = [Player.of(each) for each in stored.seats]
        wanted = whole_number_in(request.GET, "turn")
        context["page"] = ReviewPage(found, own_moves(deal, seat), record_of(deal), players, wanted)
        context["may_ask_why"] = bool(computer_turns(stored, deal, seat))
        context["puzzles"] = count_puzzles(found.puzzles.filter(user=seat.user_id), timezone.now())
    elif found:
        context["progress"] = Progress.of(found)
    return render(request, "study/review.html", context)
