"""Saying, hiding and muting lines of chat."""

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
    """Whether the user has a seat in a game with people, and no computer has taken it over."""
    if user_id is None or game.traits.is_solo:
        return False
    return game.seats.filter(user=user_id, level="").exists()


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
    """The latest lines, oldest first, except those of anyone who is muted by the reader or blocked either way."""
    lines = game.chat_lines.exclude(author__in=reader.muted.all()).exclude(author__in=blocked_either_way(reader))
    latest = list(lines.select_related("author").order_by("-id")[:_SHOWN])
    return latest[::-1]


def set_hidden(line: ChatLine, *, is_hidden: bool) -> None:
    line.is_hidden = is_hidden
    line.save(update_fields=["is_hidden"])
    sockets.send(sockets.topic_changed(f"chat-{line.game_id}", line.game.seats.values_list("user", flat=True)))


def set_muted(game: Game, user: User, seat_number: int, *, is_muted: bool) -> None:
    """Mute or unmute the player in a seat. It holds at every table, and they are not told."""
    seat = game.seats.filter(number=seat_number).exclude(user=user).first()
    if seat is None or seat.user is None:
        raise NotSeatedError
    if is_muted:
        user.muted.add(seat.user)
    else:
        user.muted.remove(seat.user)
