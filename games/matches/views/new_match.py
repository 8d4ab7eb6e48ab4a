"""The form for a new match: for a link, as a challenge, or with the players of an earlier one."""

from collections.abc import Mapping, Sequence
from http import HTTPStatus
from uuid import UUID

from django.contrib.humanize.templatetags.humanize import intcomma
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.access import member, member_required, player_named
from accounts.friends.services.friendships import check_contact
from accounts.models import User
from accounts.wallet.selectors import balance_of
from common import site_controls
from common.errors import RefusedError
from common.http import SeeOther, refusals_as_messages
from games.matches import selectors
from games.matches.forms import MatchForm
from games.matches.models import FEWEST_PLAYERS
from games.matches.services import joining
from games.rule_sets.chosen import rules_of
from games.rule_sets.services import remember


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def new_match(request: HttpRequest) -> HttpResponse:
    return _match_form(request, [], {})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def challenge(request: HttpRequest, name: str) -> HttpResponse:
    rival = player_named(name)
    with refusals_as_messages(request):
        check_contact(member(request), rival, timezone.now())
        return _match_form(request, [rival], {})
    return SeeOther(rival.get_absolute_url())


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@member_required
def rematch(request: HttpRequest, match_id: UUID) -> HttpResponse:
    user = member(request)
    match = get_object_or_404(user.entrants.joined(), match=match_id).match
    rivals = selectors.rivals_again(user, match, timezone.now())
    size = max(len(rivals) + 1, FEWEST_PLAYERS)
    settings = {"mode": rules_of(match).code, "length": match.length, "hours": match.hours, "size": size}
    stakes = {"bet": intcomma(match.bet)} if match.bet else {"no_coins": site_controls.current().allows_no_bet}
    return _match_form(request, rivals, {**settings, **stakes})


def _match_form(request: HttpRequest, rivals: Sequence[User], initial: Mapping[str, object]) -> HttpResponse:
    user = member(request)
    data = request.POST if request.method == "POST" else None
    form = MatchForm(data, initial=initial, user=user, query=request.GET, rivals=len(rivals))
    if form.is_valid():
        try:
            match = joining.create(user, form.match(), timezone.now(), rivals, form.cleaned_data["key"])
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            remember(user, form.chosen_rules)
            return SeeOther(match.get_absolute_url())
    context = {
        "form": form,
        "rivals": rivals,
        "rival": rivals[0] if len(rivals) == 1 else None,
        "balance": balance_of(user),
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "matches/new.html", context, status=status)
