"""The page that starts a practice game."""

from dataclasses import replace
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.guests import player_for
from common.errors import RefusedError
from common.http import SeeOther
from games.play.practice_form import PracticeForm
from games.play.services.starting import start_practice
from games.rule_sets.services import remember


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_game(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "games/play.html", {"form": PracticeForm.like_last_game(request.user, request.GET)})

    form = PracticeForm(request.POST, user=request.user)
    if form.is_valid():
        practice = replace(form.practice(), key=form.cleaned_data["key"], cut=request.POST.get("cut", ""))
        user = player_for(request)
        try:
            game = start_practice(user, practice, timezone.now())
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            remember(user, form.chosen_rules)
            return SeeOther(game.get_absolute_url())
    return render(request, "games/play.html", {"form": form}, status=HTTPStatus.UNPROCESSABLE_ENTITY)
