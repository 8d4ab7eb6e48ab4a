from datetime import date

from django.db.models import Count, F, Q, QuerySet, Window
from django.db.models.functions import Rank
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.access import is_member, member, member_required
from accounts.friends.selectors import friends_of
from accounts.guests import player_for
from accounts.models import User
from buraco import rules
from common.http import SeeOther, link_to, refusals_as_messages
from common.paging import page_of
from games.models import Attempt, Daily
from games.models.daily import day_of, end_of
from games.study.selectors import streak_of
from games.study.services import daily as service

_EARLIER_DAYS = 7


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def today(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _attempt(request)  # type: ignore[return-value]
    day = day_of(timezone.now())
    return _show(request, Daily.objects.filter(day=day).first() or Daily(day=day, mode=service.mode_on(day).key))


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
    viewer, now = member(request) if is_member(request) else None, timezone.now()
    among = viewer if request.GET.get("among", "").strip().lower() == "friends" else None
    mine = viewer and viewer.attempts.filter(daily=daily.day).select_related("game").first()
    path = reverse("games:daily")
    context = {
        "daily": daily,
        "mode": rules.MODES[daily.mode],
        "is_today": daily.day == day_of(now),
        "ends_at": end_of(daily.day),
        "mine": mine,
        "standing": _standing(mine) if mine else None,
        "streak": streak_of(viewer, day_of(now)) if viewer else 0,
        "page": page_of(request, _ranked(daily, among)),
        "among_friends": among,
        "earlier": Daily.objects.filter(day__lt=daily.day).order_by("-day")[:_EARLIER_DAYS],
        "link": link_to(request, path),
    }
    return render(request, "daily/daily.html", context)


def _ranked(daily: Daily, among_friends_of: User | None) -> QuerySet[Attempt]:
    results = Attempt.objects.filter(daily=daily.day, margin__isnull=False).select_related("user")
    if viewer := among_friends_of:
        results = results.filter(Q(user=viewer) | Q(user__in=friends_of(viewer.id)))
    return results.annotate(place=Window(Rank(), order_by=-F("margin"))).order_by("place", "id")


def _standing(attempt: Attempt) -> dict[str, int] | None:
    if attempt.margin is None:
        return None
    results = Attempt.objects.filter(daily=attempt.daily_id, margin__isnull=False)
    return results.aggregate(place=Count("id", filter=Q(margin__gt=attempt.margin)) + 1, players=Count("id"))
