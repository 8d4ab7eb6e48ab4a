"""Asking a computer why it played a turn of a finished deal as it did."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from common.fields import whole_number_in
from common.http import SeeOther
from games.store import record_of
from games.study.computer_turns import computer_turns
from games.study.display.replay import Player
from games.study.display.why import AnswerPage, WhyPage
from games.study.services import why as questions
from games.study.views.records import open_deal


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def why(request: HttpRequest, game_id: UUID, number: int) -> HttpResponse:
    """Show the answer about a turn, or list the computers' turns if none of them is named. A POST asks."""
    stored, seat, deal = open_deal(request, game_id, number)
    if seat is None:
        raise Http404
    turns = computer_turns(stored, deal, seat)
    if request.method == "POST":
        if asked := turns.get(whole_number_in(request.POST, "turn")):
            questions.ask(deal, asked.moves.start)
            return SeeOther(f"{request.path}?turn={asked.number}")
        return SeeOther(request.path)

    record = record_of(deal)
    players = [Player.of(each) for each in stored.seats]
    context: dict[str, object] = {"game": stored.game, "deal": deal}
    turn = turns.get(whole_number_in(request.GET, "turn"))
    if turn is None:
        context["page"] = WhyPage(record, players, seat, turns)
        return render(request, "study/why_turns.html", context)
    verdicts = questions.verdicts_on(deal, turn.moves.start)
    context["page"] = AnswerPage(record, players, seat, turns, turn, verdicts)
    context["is_thinking"] = verdicts is None and questions.remind(deal, turn.moves.start)
    return render(request, "study/why.html", context)
