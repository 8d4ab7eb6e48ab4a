"""The admin's pages for adding members and printing their cards."""

from http import HTTPStatus
from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.decorators import permission_required
from django.db.models import Max, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts.access import member
from accounts.keys.models import Link
from common.errors import RefusedError
from common.http import SeeOther, link_to, refusals_as_messages
from common.origins import is_only_local
from moderation import selectors
from moderation.enrolment import services, sheets
from moderation.enrolment.forms import ListForm
from moderation.enrolment.preview import Preview
from moderation.roles import MODERATE
from moderation.services.log import Decision

_for_moderators = permission_required(MODERATE, raise_exception=True)


@require_http_methods(["GET", "HEAD", "POST"])
@_for_moderators
def add_members(request: HttpRequest) -> HttpResponse:
    form = ListForm(request.POST, request.FILES) if request.method == "POST" else ListForm()
    context: dict[str, Any] = {"title": _("Add members"), "form": form}
    if not form.is_valid():
        status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
        return _page(request, "admin/add_members.html", context, status)
    preview = Preview(form.members, request.POST.getlist("columns"), request.POST.get("layout", ""))
    if "add" in request.POST:
        with refusals_as_messages(request):
            if not preview.names or request.POST["add"] != preview.digest:
                raise RefusedError(_("Nobody was added just now, because the preview has changed. Check it again."))
            return _to_sheet(request, services.add_members(_decision(request), preview.names))
    context |= {"form": ListForm(initial={"text": form.list_text}), "preview": preview}
    return _page(request, "admin/add_members.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@_for_moderators
def choose_cards(request: HttpRequest) -> HttpResponse:
    waiting = selectors.unclaimed_members()
    if request.method == "POST":
        ticked = request.POST.getlist("members")
        ids = [each for each in waiting.values_list("id", flat=True) if "all" in request.POST or str(each) in ticked]
        with refusals_as_messages(request):
            return _to_sheet(request, services.reprint(_decision(request), ids))
        return SeeOther(request.path)
    members = waiting.annotate(card_expires_at=Max("links__expires_at", filter=Q(links__kind=Link.Kind.SINGLE_USE)))
    context = {"title": _("Members’ cards"), "members": members, "now": timezone.now()}
    return _page(request, "admin/cards.html", context)


@require_safe
@_for_moderators
def sheet(request: HttpRequest, key: str) -> HttpResponse:
    cards = sheets.working_cards(member(request), key, timezone.now())
    if not cards:
        messages.warning(request, _("That sheet can no longer be shown. You can print new cards here."))
        return SeeOther(reverse("admin:cards"))
    context = {
        "title": _("Members’ cards"),
        "cards": [(card, link_to(request, card.path)) for card in cards],
        "minutes": sheets.KEPT_MINUTES,
    }
    return _page(request, "admin/sheet.html", context)


def _decision(request: HttpRequest) -> Decision:
    return Decision(member(request), "", timezone.now())


def _to_sheet(request: HttpRequest, cards: list[services.Card]) -> HttpResponse:
    return SeeOther(reverse("admin:sheet", args=[sheets.keep(member(request), cards)]))


def _page(request: HttpRequest, template: str, context: dict[str, Any], status: int = HTTPStatus.OK) -> HttpResponse:
    origin = link_to(request, "")
    shared = admin.site.each_context(request) | {"local_origin": origin if is_only_local(origin) else ""}
    return render(request, template, shared | context, status=status)
