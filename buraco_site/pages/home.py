from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from buraco.rules import parse_cards
from games.display.listing import games_of
from games.forms import PracticeForm

_SHOWPIECE = parse_cards("8h 9h Th JK Qh Kh Ah")


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    games = games_of(request.user) if request.user.is_authenticated else None
    context = {"games": games, "form": PracticeForm.like_last_game(request.user), "showpiece": _SHOWPIECE}
    return render(request, "home.html", context)
