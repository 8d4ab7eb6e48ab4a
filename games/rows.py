"""The rows that every move and every fetch of a table reads, for `games.store`. Their SQL is compiled once."""

from typing import Any
from uuid import UUID

from django.db.models import BigIntegerField, IntegerField, QuerySet, UUIDField

from common import queries
from games.models import Game, Hand, Meld, Move, Seat


@queries.compiled_once(UUIDField())
def game_for_update(game_id: UUID) -> QuerySet[Game]:
    return Game.objects.filter(id=game_id).select_for_update()


@queries.compiled_once(UUIDField())
def version(game_id: UUID) -> QuerySet[Game, tuple[int]]:
    return Game.objects.filter(id=game_id).values_list("version")


@queries.compiled_once(UUIDField())
def seats(game_id: UUID) -> QuerySet[Seat]:
    return Seat.objects.filter(game=game_id).select_related("user")


@queries.compiled_once(UUIDField())
def seats_with_game(game_id: UUID) -> QuerySet[Seat]:
    return Seat.objects.filter(game=game_id).select_related("game", "user")


@queries.compiled_once(UUIDField())
def hands_with_deals(game_id: UUID) -> QuerySet[Hand]:
    hands = Hand.objects.filter(deal__game=game_id).select_related("deal").order_by("deal__number", "seat")
    return hands.defer("deal__deck")  # Only a record needs it, and it would come again with every hand.


@queries.compiled_once(BigIntegerField())
def melds(deal_id: int) -> QuerySet[Meld, tuple[int, list[str]]]:
    return Meld.objects.filter(deal=deal_id).values_list("side", "cards")


@queries.compiled_once(BigIntegerField(), IntegerField(), IntegerField())
def moves(deal_id: int, start: int, stop: int) -> QuerySet[Move, tuple[int, list[dict[str, Any]], bool]]:
    moves = Move.objects.filter(deal=deal_id, number__gte=start, number__lt=stop)
    return moves.values_list("number", "events", "is_automatic")
