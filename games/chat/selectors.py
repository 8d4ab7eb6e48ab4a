"""The lines of chat that a player gets, and which of them are unread."""

from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Count, Exists, Max, OuterRef, Q, QuerySet

from accounts.friends.selectors import blocked_either_way, was_blocked
from accounts.models import User
from games.chat.rooms import Room
from games.models import ChatLine

_SHOWN = 50


@dataclass(frozen=True)
class Unread:
    count: int
    latest: ChatLine
    """Its author is loaded, and `str` gives its words in the reader's language."""


def heard_by(reader: User) -> QuerySet[ChatLine]:
    """Every line, except those of anyone who is muted by the reader or blocked either way, or was when they spoke."""
    return (
        ChatLine.objects.exclude(author__in=reader.muted.all())
        .exclude(author__in=blocked_either_way(reader))
        .exclude(was_blocked(reader, OuterRef("author"), OuterRef("said_at")))
    )


def latest_lines(room: Room, reader: User) -> list[ChatLine]:
    """The last of the room's lines that the reader gets, oldest first."""
    newest_first = heard_by(reader).filter(**room.columns).select_related("author").order_by("-id")
    return list(newest_first[:_SHOWN])[::-1]


def company_in(room: Room) -> QuerySet[User]:
    """Those who sit in the room, and those who have spoken there."""
    authors = ChatLine.objects.filter(**room.columns).values("author")
    return User.objects.filter(Q(id__in=room.people().values("id")) | Q(id__in=authors))


def is_read_by(reader: User) -> Exists:
    """Filters lines to those up to the reader's bookmarks."""
    in_same_room = Q(game=OuterRef("game")) | Q(waiting_room=OuterRef("waiting_room"))
    return Exists(reader.bookmarks.filter(in_same_room, last_read__gte=OuterRef("id")))


def unread_by(reader: User) -> QuerySet[ChatLine]:
    """The lines past the reader's bookmarks. Their own and hidden ones never count."""
    return heard_by(reader).exclude(author=reader).filter(~is_read_by(reader), is_hidden=False)


def unread_in(reader: User, game_ids: Iterable[UUID]) -> dict[UUID, Unread]:
    """What is unread in each of these games that has any, in two queries."""
    own_games = reader.seats.filter(game__in=list(game_ids), level="").values("game")
    by_game = unread_by(reader).filter(game__in=own_games).values("game").annotate(latest=Max("id"), count=Count("id"))
    latest_lines = ChatLine.objects.filter(id__in=by_game.values("latest")).select_related("author")
    latest = {line.game_id: line for line in latest_lines}
    counts = by_game.values_list("game", "count")
    return {game_id: Unread(count, latest[game_id]) for game_id, count in counts if game_id in latest}
