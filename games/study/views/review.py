from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from common.http import SeeOther
from games.names import seat_name
from games.store import record_of
from games.study.display.review import ReviewPage
from games.study.services import reviews
from games.study.views.records import open_deal


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def review(request: HttpRequest, game_id: UUID, number: int) -> HttpResponse:
    """Each player sees only their own."""
    stored, seat, deal = open_deal(request, game_id, number)
    if seat is None:
        raise Http404
    if request.method == "POST":
        reviews.ask_for(deal, seat, timezone.now())
        return SeeOther(request.path)
    found = deal.reviews.filter(seat=seat.number).first()
    context: dict[str, object] = {"game": stored.game, "deal": deal, "review": found}
    if found and found.is_done:
        context["page"] = ReviewPage(found, record_of(deal), [seat_name(each) for each in stored.seats])
    return render(request, "study/review.html", context)
