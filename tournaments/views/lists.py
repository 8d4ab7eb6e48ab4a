"""The site's tournaments and seasons, and the host's list of directors."""

from http import HTTPStatus

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.access import member, member_required
from accounts.models import User
from common.errors import RefusedError
from common.fields import whole_number_in
from common.http import SeeOther
from common.paging import page_of
from tournaments import selectors
from tournaments.display.lists import listed
from tournaments.forms.people import DirectorForm
from tournaments.models import Director, Season
from tournaments.permissions import is_director
from tournaments.services import directors

_MOST_SUGGESTIONS = 500


@require_safe
@never_cache
@member_required
def tournaments(request: HttpRequest) -> HttpResponse:
    """For members only, since a tournament's address is all that a stranger needs to read it."""
    user = member(request)
    page = page_of(request, selectors.past(user))
    context = {
        "current": listed(selectors.current(user)),
        "past": listed(list(page)),
        "page": page,
        "seasons": Season.objects.all(),
        "is_director": is_director(user),
    }
    return render(request, "tournaments/list.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def name_directors(request: HttpRequest) -> HttpResponse:
    host = member(request)
    if not host.is_superuser:
        raise PermissionDenied
    if "dismiss" in request.POST:
        directors.dismiss(host, whole_number_in(request.POST, "dismiss"))
        return SeeOther(request.path)
    form = DirectorForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            directors.appoint(host, form.cleaned_data["name"])
        except RefusedError as refusal:
            form.add_error("name", str(refusal))
        else:
            news = _("%(name)s can now create and run tournaments, under Club.")
            messages.success(request, news % {"name": form.cleaned_data["name"]})
            return SeeOther(request.path)
    context = {
        "form": form,
        "directors": Director.objects.filter(user__is_active=True).select_related("user").order_by("user__name_key"),
        "members": User.objects.members().order_by("-last_seen").values_list("username", flat=True)[:_MOST_SUGGESTIONS],
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "tournaments/directors.html", context, status=status)
