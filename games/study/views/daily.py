"""The daily deal: today's page, earlier days, and starting a game from either."""

from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.access import is_member, member, member_required
from accounts.guests import player_for
from common.http import SeeOther, link_to, refusals_as_messages
from common.paging import page_of
from games.models import Daily
from games.models.daily import day_of
from games.study import selectors
from games.study.display.daily import DailyPage
from games.study.services import daily as service


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def today(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _attempt(request)  # type: ignore[return-value]
    day = day_of(timezone.now())
    daily = selectors.daily_on(day)
    if daily is None:
        # The row is made by the day's first attempt, and the page does not need it saved.
        daily = Daily(day=day, mode=service.mode_on(day).key)
    return _show(request, daily)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def earlier(request: HttpRequest, day: str) -> HttpResponse:
    try:
        wanted = date.fromisoformat(day)
    except ValueError:
        raise Http404 from None
    if wanted == day_of(timezone.now()):
        return SeeOther(reverse("games:daily"))
    daily = get_object_or_404(Daily, day=wanted)
    if request.method == "POST":
        with refusals_as_messages(request):
            return SeeOther(service.practise(player_for(request), daily, timezone.now()).get_absolute_url())
    return _show(request, daily)


@member_required
def _attempt(request: HttpRequest) -> HttpResponse:
    with refusals_as_messages(request):
        return SeeOther(service.attempt(member(request), timezone.now()).get_absolute_url())
    return SeeOther(reverse("games:daily"))


def _show(request: HttpRequest, daily: Daily) -> HttpResponse:
    viewer = member(request) if is_member(request) else None
    wants_friends = request.GET.get("among", "").strip().lower() == "friends"
    among_friends_of = viewer if wants_friends else None
    shown = DailyPage(daily, day_of(timezone.now()), viewer, link_to(request, reverse("games:daily")))
    page = page_of(request, selectors.ranked_attempts(daily.day, among_friends_of))
    context = {
        "shown": shown,
        "page": page,
        "boards": shown.boards(page),
        "is_among_friends": among_friends_of is not None,
        "earlier": selectors.dailies_before(daily.day),
    }
    return render(request, "daily/daily.html", context)
