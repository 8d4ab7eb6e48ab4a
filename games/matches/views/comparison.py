"""Two plays of a finished match's deal, side by side."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.access import member, member_required
from common.fields import whole_number_in
from games.matches.display.comparison import ComparisonPage, links_to_deals, plays_in


@require_safe
@never_cache
@member_required
def compare(request: HttpRequest, match_id: UUID, number: int, left: int, right: int) -> HttpResponse:
    """`left` and `right` are entrants' ids. It is a 404 while the deck is sealed, and to anyone not in the match."""
    mine = get_object_or_404(member(request).entrants.joined(), match=match_id)
    match = mine.match
    plays = plays_in(match, list(match.entrants.select_related("user")))
    by_entrant = {play.entrant.id: play for play in plays.get(number, [])}
    if left not in by_entrant or right not in by_entrant:
        raise Http404
    wanted = whole_number_in(request.GET, "turn") if "turn" in request.GET else None
    context = {
        "shown": ComparisonPage(match, by_entrant[left], by_entrant[right], plays[number], wanted),
        "deals": links_to_deals(match, plays, mine, current=number),
    }
    return render(request, "matches/compare.html", context)
