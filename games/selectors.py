"""Queries about games that pages share."""

from typing import NamedTuple
from uuid import UUID

from django.db.models import BigIntegerField, Case, F, OuterRef, QuerySet, Subquery, When

from accounts.models import User
from buraco import rules
from common import queries
from games.choices import LIVE_CLOCKS
from games.kinds import ORGANISED_KINDS
from games.models import Game, Hand, Move, Seat


class Glimpse(NamedTuple):
    """A little of a running deal. Like a seat's view, it holds no card that the seat cannot see."""

    deal: int
    stock_size: int
    top: rules.Card | None
    thrower: int | None
    """The seat that made the latest discard, unless that was made for it."""
    hand: rules.Cards


def waiting_turns(user: User | int) -> QuerySet[Game]:
    """The games in which a clock is running against the user, most urgent first."""
    waiting = Game.objects.filter(seats__user=user, seats__number=F("turn"), deadline__isnull=False)
    return waiting.order_by("deadline", "id")


@queries.compiled_once(BigIntegerField())
def waiting_game_ids(user_id: int) -> QuerySet[Game, tuple[UUID]]:
    """For every page's header."""
    return waiting_turns(user_id).values_list("id")


@queries.compiled_once(BigIntegerField())
def organised_live_games(user_id: int) -> QuerySet[Game]:
    """The live games at which someone else has seated the user, who may not know of them yet. The newest is first."""
    mine = Game.objects.filter(seats__user=user_id, seats__left_at=None, finished_at=None)
    return mine.filter(kind__in=ORGANISED_KINDS, clock__in=LIVE_CLOCKS).order_by("-created_at")


def games_to_watch() -> QuerySet[Game]:
    return Game.objects.filter(is_public=True, finished_at=None).prefetch_related("seats__user").order_by("-created_at")


def running_seats(user: User) -> QuerySet[Seat]:
    """The user's seats in games that they are still playing, with the nearest deadline first."""
    in_play = _seats_with_games(user).filter(game__finished_at=None, left_at=None)
    return in_play.order_by(F("game__deadline").asc(nulls_last=True), "-game__moved_at")


def past_seats(user: User) -> QuerySet[Seat]:
    """The user's seats in games that are over or that they have left, latest first."""
    return _seats_with_games(user).exclude(game__finished_at=None, left_at=None).order_by("-game__moved_at")


def glimpses(user: User) -> dict[UUID, Glimpse]:
    """A glimpse of each of the user's running games, in one query."""
    discards = Move.objects.filter(deal=OuterRef("deal"), notation__startswith=rules.Action.DISCARD).order_by("-number")
    throwers = discards.annotate(thrower=Case(When(is_automatic=False, then="seat"))).values("thrower")
    own_hands = Hand.objects.filter(deal__ending="", deal__game__seats__user=user, deal__game__seats__number=F("seat"))
    rows = own_hands.annotate(thrower=Subquery(throwers[:1])).values_list(
        "deal__game", "deal__number", "deal__stock", "deal__pile", "thrower", "cards"
    )
    return {
        game_id: Glimpse(
            deal, len(stock), rules.Card(pile[-1]) if pile else None, thrower, tuple(map(rules.Card, hand))
        )
        for game_id, deal, stock, pile, thrower, hand in rows
    }


def _seats_with_games(user: User) -> QuerySet[Seat]:
    return user.seats.select_related("game").prefetch_related("game__seats__user")
