"""Talk at a table, among its players."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import permissions
from accounts.friends.selectors import blocked_either_way
from accounts.locks import lock_player
from accounts.models import User
from common import sockets
from common.errors import RefusedError
from common.text import one_line
from games.errors import NotSeatedError
from games.models import ChatLine, Game
from games.models.chat import LONGEST_LINE

_DOUBLE_CLICK = timedelta(seconds=3)
_SHOWN = 50


def may_chat(game: Game, user_id: int | None) -> bool:
    """Its players, except one who has left the others to play on."""
    return user_id is not None and not game.traits.is_solo and game.seats.filter(user=user_id, level="").exists()


@transaction.atomic
def say(game: Game, user: User, now: datetime, *, text: str = "", phrase: str = "") -> None:
    if not may_chat(game, user.id):
        raise NotSeatedError
    text = "" if phrase else one_line(text, LONGEST_LINE)
    if not (text or phrase):
        raise RefusedError(_("Type a message first."))
    author = lock_player(user)
    permissions.check_may_write(author, now)
    if author.chat_lines.filter(game=game, text=text, phrase=phrase, said_at__gt=now - _DOUBLE_CLICK).exists():
        return
    ChatLine.objects.create(game=game, author=user, text=text, phrase=phrase, said_at=now)
    listeners = game.seats.filter(level="").exclude(user__muted=user).exclude(user__in=blocked_either_way(user))
    sockets.send(sockets.topic_changed(f"chat-{game.id}", listeners.values_list("user", flat=True)))


def lines_for(game: Game, reader: User) -> list[ChatLine]:
    """The latest, oldest first, without those of anyone whom the reader has muted, or across a block."""
    lines = game.chat_lines.exclude(author__in=reader.muted.all()).exclude(author__in=blocked_either_way(reader))
    return list(lines.select_related("author").order_by("-id")[:_SHOWN])[::-1]


def set_hidden(line: ChatLine, *, is_hidden: bool) -> None:
    line.is_hidden = is_hidden
    line.save(update_fields=["is_hidden"])
    sockets.send(sockets.topic_changed(f"chat-{line.game_id}", line.game.seats.values_list("user", flat=True)))


def set_muted(game: Game, user: User, seat_number: int, *, is_muted: bool) -> None:
    """It holds at every table, and the other player is not told."""
    seat = game.seats.filter(number=seat_number).exclude(user=user).first()
    if seat is None or seat.user is None:
        raise NotSeatedError
    (user.muted.add if is_muted else user.muted.remove)(seat.user)
