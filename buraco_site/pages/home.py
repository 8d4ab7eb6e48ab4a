"""The home page: the visitor's games and tables, or a welcome."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import User
from buraco.rules import parse_cards
from buraco_site.pages.pending_actions import pending_actions
from games.display.game_lists import games_of
from games.lobby.display import closings_of, tables_of
from games.matches.display.lists import current_matches
from games.play.practice_form import PracticeForm
from games.study.selectors import due_puzzles
from games.together.display import meetings_of
from tournaments.display import lists

# The cards on the table that welcomes a visitor.
_SHOWPIECE = parse_cards("Th Jh Qh Kh")


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    user = request.user
    now = timezone.now()
    context: dict[str, object] = {"form": PracticeForm.like_last_game(user), "showpiece": _SHOWPIECE}
    if isinstance(user, User):
        context["games"] = games_of(user)
        context["puzzles_due"] = due_puzzles(user, now).count()
    if isinstance(user, User) and user.is_member:
        tables = tables_of(user, now)
        context |= {
            "tables": tables,
            "matches": current_matches(user, now),
            "tournaments": lists.on_home(user),
            "closings": closings_of(user, now),
            "meetings": meetings_of(user, now),
            "pending_actions": pending_actions(request, tables),
            "away_until": user.away_until(now),
        }
    return render(request, "home.html", context)
