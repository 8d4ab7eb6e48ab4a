"""A chat as its sheet, its page and its button show it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Self

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from games import choices
from games.chat import selectors
from games.chat.rooms import GameRoom, Room
from games.models import ChatLine, Seat
from games.models.chat import LONGEST_LINE
from games.store import StoredGame


@dataclass(frozen=True)
class ShownLine:
    id: int
    author: User
    is_mine: bool
    words: str
    """Empty if a moderator has hidden them."""
    said_at: datetime

    @classmethod
    def of(cls, line: ChatLine, reader: User) -> Self:
        return cls(line.id, line.author, line.author_id == reader.id, "" if line.is_hidden else str(line), line.said_at)

    @property
    def when(self) -> str:
        """The time in the reader's zone, after the day unless that is today."""
        moment = timezone.localtime(self.said_at)
        today = timezone.localdate()
        if moment.date() == today:
            return date_format(moment, "H:i")
        return date_format(moment, "j M, H:i" if moment.year == today.year else "j M Y, H:i")


@dataclass(frozen=True)
class ChatPanel:
    room: Room
    lines: list[ShownLine]
    unread: int
    muted: list[User]
    draft_key: str
    """What the browser keeps a half-typed line under."""
    phrases: list[tuple[str, str]]
    longest: int = LONGEST_LINE

    @classmethod
    def of(cls, stored: StoredGame, seat: Seat | None) -> Self | None:
        """None if the viewer may not chat in this game."""
        if seat is None or seat.user is None:
            return None
        return cls.of_room(GameRoom(stored.game), seat.user)

    @classmethod
    def of_room(cls, room: Room, reader: User) -> Self | None:
        if not room.admits(reader):
            return None
        return cls.showing(selectors.latest_lines(room, reader), room, reader)

    @classmethod
    def showing(cls, lines: list[ChatLine], room: Room, reader: User) -> Self:
        return cls(
            room=room,
            lines=[ShownLine.of(line, reader) for line in lines],
            unread=selectors.unread_by(reader).filter(**room.columns).count(),
            muted=list(selectors.company_in(room).filter(id__in=reader.muted.all()).order_by("name_key")),
            draft_key=f"{reader.id} {room.commitment or room.id}",
            phrases=choices.phrases(),
        )

    @property
    def label(self) -> str:
        """What a screen reader calls the button."""
        if not self.unread:
            return _("Chat")
        message = ngettext("Chat: %(count)s unread message", "Chat: %(count)s unread messages", self.unread)
        return message % {"count": self.unread}
