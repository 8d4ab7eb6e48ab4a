"""Reading and writing a chat, and muting a player."""

from http import HTTPStatus
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.models import User
from common.errors import RefusedError
from common.http import SeeOther, refusals_as_messages, wants_fragment
from games.access import player
from games.chat import selectors, services
from games.chat.display import ChatPanel
from games.chat.forms import ChatForm
from games.chat.rooms import GameRoom, Room
from games.models import Game


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def chat(request: HttpRequest, game_id: UUID) -> HttpResponse:
    return chat_in(request, GameRoom(get_object_or_404(Game, id=game_id)))


@require_POST
def mute(request: HttpRequest, game_id: UUID, number: int) -> HttpResponse:
    """Mute or unmute by seat. The chat's own buttons name the player instead, who may have left the waiting room."""
    room = GameRoom(get_object_or_404(Game, id=game_id))
    user = _admitted(request, room)
    other = get_object_or_404(User.objects.exclude(id=user.id), seats__game=game_id, seats__number=number)
    with refusals_as_messages(request):
        services.set_muted(room, user, other.id, is_muted="mute" in request.POST)
    return SeeOther(room.url)


def chat_in(request: HttpRequest, room: Room) -> HttpResponse:
    """The room's chat as a page or a fragment, after doing what its form asks."""
    reader = _admitted(request, room)
    refusal = ""
    if request.method == "POST":
        refusal = _submit(request, room, reader)
        if not (refusal or wants_fragment(request)):
            return SeeOther(room.url)
    lines = selectors.latest_lines(room, reader)
    # A table keeps its chat fresh even while the sheet is shut, so its requests say when the lines are on show.
    is_on_show = not wants_fragment(request) or "Chat-On-Show" in request.headers
    if lines and is_on_show:
        services.mark_read(room, reader, lines[-1])
    context = {
        "chat": ChatPanel.showing(lines, room, reader),
        "chat_refusal": refusal,
        "unsent": request.POST.get("text", "") if refusal else "",
    }
    template = "chat/talk.html" if wants_fragment(request) else "games/chat.html"
    return render(request, template, context, status=HTTPStatus.UNPROCESSABLE_ENTITY if refusal else HTTPStatus.OK)


def _admitted(request: HttpRequest, room: Room) -> User:
    user = player(request)
    if not room.admits(user):
        raise Http404
    return user


def _submit(request: HttpRequest, room: Room, user: User) -> str:
    """Do what the form asks. Return the reason if it is refused, and otherwise an empty string."""
    form = ChatForm(request.POST)
    if not form.is_valid():
        return _("That message cannot be read.")
    asked = form.cleaned_data
    try:
        if other_id := asked["mute"] or asked["unmute"]:
            services.set_muted(room, user, other_id, is_muted=bool(asked["mute"]))
        else:
            services.say(room, user, timezone.now(), text=asked["text"], phrase=asked["phrase"])
    except RefusedError as refusal:
        return str(refusal)
    return ""
