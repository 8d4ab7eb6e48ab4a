from dataclasses import dataclass
from typing import NamedTuple, Self
from uuid import UUID

from games import choices
from games.chat import services as chat
from games.models import Seat
from games.models.chat import LONGEST_LINE
from games.store import StoredGame


class ShownLine(NamedTuple):
    id: int
    author: str
    is_mine: bool
    words: str
    """Empty if a moderator has hidden them."""


@dataclass(frozen=True)
class ChatPanel:
    game_id: UUID
    lines: list[ShownLine]
    others: list[tuple[int, str, bool]]
    """Each other person's seat, name, and whether the reader has muted them."""
    phrases: list[tuple[str, str]]
    longest: int = LONGEST_LINE

    @classmethod
    def of(cls, stored: StoredGame, seat: Seat | None) -> Self | None:
        if seat is None or seat.user is None or not chat.may_chat(stored.game, seat.user_id):
            return None
        muted = set(seat.user.muted.values_list("id", flat=True))
        lines = chat.lines_for(stored.game, seat.user)
        return cls(
            stored.game.id,
            [
                ShownLine(line.id, line.author.username, line.author == seat.user, "" if line.is_hidden else str(line))
                for line in lines
            ],
            [
                (other.number, str(other.user), other.user_id in muted)
                for other in stored.seats
                if other.user and other != seat
            ],
            choices.phrases(),
        )
