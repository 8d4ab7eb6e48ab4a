"""Queries about proposals, nudges, and who of a game's players is here."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from django.db.models import BigIntegerField, Exists, OuterRef, Q, QuerySet

from accounts.friends.selectors import blocked_either_way, here
from accounts.models import User
from common import queries
from games.choices import DAY_CLOCKS
from games.models import Game, Seat
from games.together.models import Nudge, Proposal, Reply


def replies_to_show(user_id: int, now: datetime) -> QuerySet[Reply]:
    """The proposals that wait for the user's answer, and then those whose outcome they have yet to see."""
    is_awaited = Q(agrees=None, proposal__status=Proposal.Status.OPEN)
    replies = Reply.objects.filter(is_awaited | Q(has_news=True), seat__user=user_id, seat__left_at=None)
    current = replies.filter(proposal__in=Proposal.objects.current(now))
    return current.select_related("proposal__proposer__user", "proposal__game").order_by("has_news", "id")


def awaited_reply(user: User, now: datetime) -> Reply | None:
    """Every page asks, and the whole query is slow to build, so a simple one first rules out the usual case."""
    if not _open_replies(user.id):
        return None
    return replies_to_show(user.id, now).filter(has_news=False).first()


@queries.compiled_once(BigIntegerField())
def _open_replies(user_id: int) -> QuerySet[Reply, tuple[int]]:
    replies = Reply.objects.filter(seat__user=user_id, agrees=None, proposal__status=Proposal.Status.OPEN)
    return replies.values_list("id")


def meeting_of(game: Game, now: datetime) -> Proposal | None:
    return Proposal.objects.standing(now).filter(game=game, kind=Proposal.Kind.MEET).first()


def agreed_meetings(user: User, now: datetime) -> QuerySet[Proposal]:
    """Those still to come, the soonest first."""
    agreed = Proposal.objects.current(now).filter(kind=Proposal.Kind.MEET, status=Proposal.Status.AGREED)
    mine = agreed.filter(replies__seat__user=user, replies__seat__left_at=None)
    return mine.prefetch_related("replies__seat__user").order_by("meets_at")


def open_ending_of(game: Game, now: datetime) -> Proposal | None:
    return Proposal.objects.current(now).filter(game=game, status=Proposal.Status.OPEN, meets_at=None).first()


def nudge_in(game: Game) -> Nudge | None:
    """The nudge of the present turn."""
    return game.nudges.select_related("sender__user").filter(turn_number=game.turn_number).first()


def listeners(sender: Seat) -> QuerySet[User]:
    """The game's other people, except those who have muted the sender or are blocked either way."""
    if sender.user is None:
        return User.objects.none()
    others = User.objects.filter(seats__game=sender.game_id, seats__left_at=None).exclude(id=sender.user.id)
    return others.exclude(muted=sender.user).exclude(id__in=blocked_either_way(sender.user))


def games_with_all_here(user: User, now: datetime) -> QuerySet[Game]:
    """The user's day games in which there are other people, and the user can see that they are all here."""
    others = Seat.objects.filter(game=OuterRef("id"), user__isnull=False, left_at=None).exclude(user=user)
    absent = others.exclude(user__in=here(user, now))
    games = Game.objects.filter(id__in=_seats_in_day_games().filter(user=user).values("game"))
    return games.filter(Exists(others), ~Exists(absent)).order_by("-moved_at")


def game_with_all_here(user: User, now: datetime) -> Game | None:
    """The latest such game. As in `awaited_reply`, a simple query first rules out the usual case."""
    if not _others_present(user.id):
        return None
    return games_with_all_here(user, now).first()


def company_of(user_ids: Collection[int]) -> set[int | None]:
    """Everyone with an open page who shares a day game with any of these users."""
    return set(_seats_present(_seats_in_day_games().filter(user__in=user_ids)).values_list("user", flat=True))


@queries.compiled_once(BigIntegerField())
def _others_present(user_id: int) -> QuerySet[Seat, tuple[int]]:
    return _seats_present(_seats_in_day_games().filter(user=user_id)).exclude(user=user_id).values_list("id")


def _seats_present(beside: QuerySet[Seat]) -> QuerySet[Seat]:
    """The seats in the same games whose players have a page open."""
    return Seat.objects.filter(game__in=beside.values("game"), left_at=None, user__presences__isnull=False)


def arrangements_of(user: User) -> dict[str, Any]:
    """For the download of the user's data."""
    replies = Reply.objects.filter(seat__user=user, agrees__isnull=False).order_by("id")
    proposals = Proposal.objects.filter(proposer__user=user).order_by("id")
    return {
        "proposals": list(proposals.values("id", "game", "kind", "meets_at", "status", "made_at")),
        "replies": list(replies.values("proposal", "agrees")),
        "nudges": list(Nudge.objects.filter(sender__user=user).order_by("id").values("game", "sent_at")),
    }


def _seats_in_day_games() -> QuerySet[Seat]:
    return Seat.objects.in_play().filter(game__clock__in=DAY_CLOCKS)
