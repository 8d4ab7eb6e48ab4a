"""How pages and workers learn that a game has changed. It may be lost: pages refetch, and the sweep finds the game."""

from collections.abc import Iterable

from common.sockets import Messages, group_of
from games.models import Game, Seat

LOBBY = "lobby"


def new_versions(seats: Iterable[Seat], watched: Game | None = None) -> Messages:
    """Tells these seats, and those who watch a public game, which version it is at. Sockets never carry cards."""
    messages: Messages = [
        (group_of(seat.user_id), {"game": str(seat.game_id), "version": seat.version}) for seat in seats if seat.user_id
    ]
    if watched and watched.is_public:
        messages.append((f"game.{watched.id}", {"game": str(watched.id), "version": watched.version}))
    return messages
