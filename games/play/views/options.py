"""The page of table options."""

from dataclasses import asdict

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.guests import player_for
from buraco.rules import parse_cards
from common.http import SeeOther, own_path
from games.options import TableOptions, change_options
from games.play.forms import OptionsForm

_SAMPLE = parse_cards("Ks Qh Jc Td 2s JK")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def table_options(request: HttpRequest) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    form = OptionsForm(data, initial=asdict(TableOptions.of(request.user)))
    if not form.is_valid():
        return render(request, "games/options.html", {"form": form, "sample": _SAMPLE})
    change_options(player_for(request), **form.cleaned_data)
    if next_page := own_path(request, request.GET.get("next", "")):
        return SeeOther(next_page)
    messages.success(request, _("Your table options are saved."))
    return SeeOther(request.path)
