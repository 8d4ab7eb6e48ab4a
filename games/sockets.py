"""What games send to open pages. Sockets never carry cards: a page that hears of a change fetches it over HTTP."""

from collections.abc import Iterable

from common.sockets import Messages, group_of, topic_changed
from games.models import Game, Seat

LOBBY_CHANGED = ("lobby", {"topic": "lobby"})


def new_versions(seats: Iterable[Seat], watched: Game | None = None, *, have_lists_changed: bool = False) -> Messages:
    """Tell these seats, and those who watch the game, which version it is at.

    With `have_lists_changed`, the players' pages fetch their lists and counts too, except at this game's own table.
    """
    topic = {"topic": "games"} if have_lists_changed else {}
    messages: Messages = [
        (group_of(seat.user_id), {"game": str(seat.game_id), "version": seat.version, **topic})
        for seat in seats
        if seat.user_id
    ]
    if watched and (watched.is_public or watched.traits.has_gallery):
        messages.append((f"game.{watched.id}", {"game": str(watched.id), "version": watched.version}))
    return messages


def clocks_changed(user_ids: Iterable[int | None]) -> Messages:
    """Tell these players that a deadline has moved, which gives a game no new version."""
    players = set(user_ids)
    return topic_changed("clocks", players) + topic_changed("games", players)
