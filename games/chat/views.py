"""Reading and writing a game's chat, and muting a player."""

from http import HTTPStatus
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from common.errors import RefusedError
from common.http import SeeOther, wants_fragment
from games.access import own_game, player
from games.chat import services as service
from games.chat.display import ChatPanel
from games.chat.forms import ChatForm
from games.errors import NotSeatedError
from games.models import Game


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def chat(request: HttpRequest, game_id: UUID) -> HttpResponse:
    stored, seat = own_game(request, game_id)
    if not service.may_chat(stored.game, seat.user_id):
        raise Http404
    refusal = ""
    unsent = ""
    if request.method == "POST":
        refusal = _say(request, stored.game)
        if not (refusal or wants_fragment(request)):
            return SeeOther(f"{stored.game.get_absolute_url()}#chat")
        if refusal:
            unsent = request.POST.get("text", "")
    context = {"chat": ChatPanel.of(stored, seat), "chat_refusal": refusal, "unsent": unsent}
    template = "games/table/chat.html" if wants_fragment(request) else "games/chat.html"
    return render(request, template, context, status=HTTPStatus.UNPROCESSABLE_ENTITY if refusal else HTTPStatus.OK)


@require_POST
def mute(request: HttpRequest, game_id: UUID, number: int) -> HttpResponse:
    stored, _seat = own_game(request, game_id)
    game = stored.game
    try:
        service.set_muted(game, player(request), number, is_muted="mute" in request.POST)
    except NotSeatedError:
        raise Http404 from None
    return SeeOther(f"{game.get_absolute_url()}#chat")


def _say(request: HttpRequest, game: Game) -> str:
    """Post the form's line. Return the reason if it is refused, and otherwise an empty string."""
    form = ChatForm(request.POST)
    if not form.is_valid():
        return _("That message cannot be read.")
    try:
        service.say(game, player(request), timezone.now(), **form.cleaned_data)
    except RefusedError as refusal:
        return str(refusal)
    return ""
