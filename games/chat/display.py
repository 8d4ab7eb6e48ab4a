"""A game's chat as its panel shows it."""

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


class OtherPerson(NamedTuple):
    seat: int
    name: str
    is_muted: bool


@dataclass(frozen=True)
class ChatPanel:
    game_id: UUID
    lines: list[ShownLine]
    others: list[OtherPerson]
    phrases: list[tuple[str, str]]
    longest: int = LONGEST_LINE

    @classmethod
    def of(cls, stored: StoredGame, seat: Seat | None) -> Self | None:
        """None if the viewer may not chat in this game."""
        if seat is None or seat.user is None or not chat.may_chat(stored.game, seat.user_id):
            return None
        muted = set(seat.user.muted.values_list("id", flat=True))
        lines = [
            ShownLine(
                id=line.id,
                author=line.author.username,
                is_mine=line.author == seat.user,
                words="" if line.is_hidden else str(line),
            )
            for line in chat.lines_for(stored.game, seat.user)
        ]
        others = [
            OtherPerson(other.number, str(other.user), is_muted=other.user_id in muted)
            for other in stored.seats
            if other.user and other != seat
        ]
        return cls(stored.game.id, lines, others, choices.phrases())
