"""Saying, reading, hiding and muting lines of chat."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import permissions
from accounts.friends.selectors import blocked_either_way
from accounts.locks import lock_player
from accounts.models import User
from common import sockets
from common.errors import RefusedError
from common.text import one_line
from games.chat import selectors
from games.chat.rooms import Room
from games.errors import NotSeatedError
from games.models import Bookmark, ChatLine, Game
from games.models.chat import LONGEST_LINE

_DOUBLE_CLICK = timedelta(seconds=3)


@transaction.atomic
def say(room: Room, user: User, now: datetime, *, text: str = "", phrase: str = "") -> None:
    text = "" if phrase else one_line(text, LONGEST_LINE)
    if not (text or phrase):
        raise RefusedError(_("Type a message first."))
    author = lock_player(user)
    room = room.for_writing()
    if not room.admits(author):
        raise NotSeatedError
    permissions.check_may_write(author, now)
    if author.chat_lines.filter(**room.columns, text=text, phrase=phrase, said_at__gt=now - _DOUBLE_CLICK).exists():
        return
    ChatLine.objects.create(**room.columns, author=author, text=text, phrase=phrase, said_at=now)
    listeners = room.people().exclude(muted=author).exclude(id__in=blocked_either_way(author))
    _tell(room.id, listeners.values_list("id", flat=True))


def mark_read(room: Room, reader: User, line: ChatLine) -> None:
    """Move the reader's bookmark on to this line. It never moves back, whichever of their devices comes last."""
    _bookmark, is_new = reader.bookmarks.get_or_create(**room.columns, defaults={"last_read": line.id})
    if is_new or reader.bookmarks.filter(**room.columns, last_read__lt=line.id).update(last_read=line.id):
        _tell(room.id, [reader.id])


def carry_into_game(waiting_room: UUID, game: Game) -> None:
    """Hand a waiting room's chat over to the game that has started there. The caller holds the table's lock."""
    for model in (ChatLine, Bookmark):
        model.objects.filter(waiting_room=waiting_room).update(game=game, waiting_room=None)


def set_hidden(line: ChatLine, *, is_hidden: bool) -> None:
    line.is_hidden = is_hidden
    line.save(update_fields=["is_hidden"])
    if line.game:
        _tell(line.game.id, line.game.seats.values_list("user", flat=True))
    elif line.waiting_room:
        readers = Bookmark.objects.filter(waiting_room=line.waiting_room)
        _tell(line.waiting_room, readers.values_list("reader", flat=True))


def set_muted(room: Room, user: User, other_id: int, *, is_muted: bool) -> None:
    """Mute or unmute someone who sits or has spoken in the room. It holds at every table, and they are not told."""
    other = selectors.company_in(room).exclude(id=user.id).filter(id=other_id).first()
    if other is None:
        raise RefusedError(_("That player is not at this table."))
    if is_muted:
        user.muted.add(other)
    else:
        user.muted.remove(other)
    _tell(room.id, [user.id])


def _tell(room_id: UUID, user_ids: Iterable[int | None]) -> None:
    """Refresh these users' views of the chat, and their lists of games, which count unread lines."""
    users = list(user_ids)
    sockets.send(sockets.topic_changed(f"chat-{room_id}", users) + sockets.topic_changed("unread", users))
