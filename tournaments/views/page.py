"""A tournament's own page. Its address is its invitation, so whoever has that may read it, with no account."""

from http import HTTPStatus
from uuid import UUID

from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.templatetags.static import static
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from common.http import link_to, wants_fragment
from tournaments import partner_links
from tournaments.display import before_start, next_step, regulations
from tournaments.display.page import Page
from tournaments.display.sharing import SharedTournament
from tournaments.models import Tournament


@require_safe
@never_cache
def tournament(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    return show(request, tournament_id)


def page_for(request: HttpRequest, tournament_id: UUID) -> Page:
    """What the tournament's other pages start from."""
    return Page(request, get_object_or_404(Tournament, id=tournament_id), timezone.now())


def show(request: HttpRequest, tournament_id: UUID, key: str = "", refused_form: Form | None = None) -> HttpResponse:
    """`key` is that of a link for a partner, and `refused_form` has just been sent from the page."""
    found = get_object_or_404(Tournament, id=tournament_id)
    sender = partner_links.open_offer(found, key) if key else None
    inviter = sender if sender and sender.user_id != request.user.pk else None
    page = Page(request, found, timezone.now(), inviter)
    context = {
        "tournament": found,
        "page": page,
        "card": next_step.card_for(page),
        "key": key if inviter else "",
        "is_link_spent": bool(key) and sender is None and page.player is None and found.is_before_start,
        "summary": regulations.summary_of(found),
        "regulations": regulations.regulations_of(found),
        "warning": before_start.warning_for(found),
        "shared": SharedTournament.on(page),
        "refused_form": refused_form,
    }
    if wants_fragment(request):
        return render(request, "tournaments/parts/live.html", context)
    context["preview_picture"] = link_to(request, static("art/invitation.jpg"))
    status = HTTPStatus.UNPROCESSABLE_ENTITY if refused_form else HTTPStatus.OK
    return render(request, "tournaments/tournament.html", context, status=status)
