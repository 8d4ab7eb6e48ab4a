"""Where a chat takes place. A game is one kind of room, and the lobby adds its waiting rooms."""

from abc import ABC, abstractmethod
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.urls import reverse

from accounts.models import User
from games.models import Game


class Room(ABC):
    id: UUID
    columns: dict[str, Any]
    """What marks a line or a bookmark as this room's."""
    url: str
    table_url: str
    commitment: str
    """The hash of the shuffles, which is the same for a waiting room and for its game."""
    is_open = True

    @abstractmethod
    def people(self) -> QuerySet[User]:
        """Those who may read and write here."""

    def for_writing(self) -> "Room":
        """The room in which a new line belongs, which stays so until the transaction ends."""
        return self

    def admits(self, user: User) -> bool:
        return self.people().filter(id=user.id).exists()


class GameRoom(Room):
    def __init__(self, game: Game) -> None:
        self.game = game
        self.id = game.id
        self.columns = {"game": game}
        self.url = reverse("games:chat", args=[game.id])
        self.table_url = game.get_absolute_url()
        self.commitment = game.commitment

    def people(self) -> QuerySet[User]:
        """Nobody in a solo game, and nobody whose seat a computer has taken over."""
        if self.game.traits.is_solo:
            return User.objects.none()
        return User.objects.filter(seats__game=self.game, seats__level="")
