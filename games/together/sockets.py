"""What this app sends to open pages."""

from collections.abc import Iterable

from common.sockets import Messages, topic_changed


def company_changed(user_ids: Iterable[int | None]) -> Messages:
    """A table fetches its offer again. Any other page fetches its banner, along with its count of waiting games."""
    players = set(user_ids)
    return topic_changed("offers", players) + topic_changed("games", players)
