"""Our own rules: the switches, and the list of what a player has saved."""

from http import HTTPStatus
from urllib.parse import parse_qs, urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.guests import player_for
from common.errors import RefusedError
from common.http import SeeOther, own_path
from games.rule_sets import selectors, services
from games.rule_sets.chosen import LONGEST_NAME, ChosenRules, parse_code, rules_of
from games.rule_sets.editor import OwnRulesForm, starting_points
from games.rule_sets.forms import RESUMED
from games.rule_sets.models import SavedRules

# The form gets a new key when it is shown again, and with it a new shuffle to cut.
_NOT_CARRIED = ("csrfmiddlewaretoken", "key", "cut", "form_page")


@require_POST
def leave_form(request: HttpRequest) -> HttpResponse:
    """Go from a form that starts play to Our own rules, with a way back that holds all that was in the form."""
    page = own_path(request, request.POST.get("form_page", "")).partition("?")[0] or reverse("games:play")
    held = {name: values for name, values in request.POST.lists() if name not in _NOT_CARRIED}
    way_back = {"next": f"{page}?{urlencode(held | {RESUMED: ['1']}, doseq=True)}"}
    selected = _rules_in(request.POST)
    saved = SavedRules.objects.filter(user=request.user.pk or 0)
    if own := next((each for each in saved if rules_of(each) == selected), None):
        return SeeOther(reverse("rule_sets:edit", args=[own.id], query=way_back))
    return SeeOther(reverse("rule_sets:new", query={"mode": selected.code} | way_back))


@require_safe
@never_cache
def saved_list(request: HttpRequest) -> HttpResponse:
    saved = SavedRules.objects.filter(user=request.user.pk or 0)
    return render(request, "rule_sets/list.html", {"saved": saved, "most": services.MOST_SAVED})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new(request: HttpRequest) -> HttpResponse:
    return _editor(request, _rules_in(request.GET), None)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def edit(request: HttpRequest, saved_id: int) -> HttpResponse:
    saved = get_object_or_404(SavedRules, id=saved_id, user=request.user.pk or 0)
    asked = _rules_in(request.GET) if "mode" in request.GET else rules_of(saved)
    return _editor(request, ChosenRules(asked.mode, asked.name or saved.rules_name), saved)


@require_POST
def delete(request: HttpRequest, saved_id: int) -> HttpResponse:
    if saved := SavedRules.objects.filter(id=saved_id, user=request.user.pk or 0).first():
        services.delete(saved)
        messages.success(request, _("“%(name)s” is deleted. Games under those rules go on.") % {"name": saved})
    return SeeOther(_way_back(request, None))


def _editor(request: HttpRequest, start: ChosenRules, saved: SavedRules | None) -> HttpResponse:
    if "start_from" in request.POST:
        return _start_again(request)
    form = OwnRulesForm(request.POST if request.method == "POST" else None, start=start)
    if form.is_valid():
        chosen = form.chosen_rules()
        try:
            services.save(player_for(request), chosen, timezone.now(), replacing=saved.id if saved else None)
        except RefusedError as refusal:
            form.add_error("name", str(refusal))
        else:
            way_back = _way_back(request, chosen)
            if RESUMED not in way_back:  # A form shows them selected, and has no room for a message.
                messages.success(request, _("“%(name)s” is saved, for your next game.") % {"name": chosen.name})
            return SeeOther(way_back)
    context = {
        "form": form,
        "saved": saved,
        "starting_points": starting_points(),
        "way_back": own_path(request, request.GET.get("next", "")) or reverse("rule_sets:list"),
        "has_saved": bool(selectors.saved_by(request.user.pk)),
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "rule_sets/editor.html", context, status=status)


def _start_again(request: HttpRequest) -> HttpResponse:
    """Go to the same page, with the answers of other rules and the name that was typed."""
    name = request.POST.get("name", "")[:LONGEST_NAME]
    query = request.GET.copy()
    query["mode"] = ChosenRules(_rules_in(request.POST, "start_from").mode, name).code
    return SeeOther(f"{request.path}?{query.urlencode()}")


def _rules_in(values: QueryDict, field: str = "mode") -> ChosenRules:
    """The rules to start from. If there are none that can be read, the site's default will do."""
    try:
        return parse_code(values.get(field, ""))
    except RefusedError:
        return selectors.site_default()


def _way_back(request: HttpRequest, chosen: ChosenRules | None) -> str:
    """The page that the player came from. A form gets `chosen` in place of the rules that it held."""
    address = own_path(request, request.GET.get("next", "")) or reverse("rule_sets:list")
    page, _mark, query = address.partition("?")
    held = parse_qs(query, keep_blank_values=True)
    if RESUMED not in held:
        return address
    held.pop("mode", None)
    if chosen:
        held["mode"] = [chosen.code]
    return f"{page}?{urlencode(held, doseq=True)}"
