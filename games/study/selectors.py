"""Queries about the daily deal, reviews and puzzles."""

from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import Case, Count, F, Min, Q, QuerySet, Sum, When, Window
from django.db.models.functions import Rank

from accounts.friends.selectors import friends_of
from accounts.models import User
from games.models import Attempt, Daily, Deal, Puzzle, Review, Seat

_EARLIER_DAYS = 7


class DailyStanding(NamedTuple):
    place: int
    players: int


class PuzzleCounts(NamedTuple):
    total: int
    due: int
    solved: int
    next_at: datetime | None
    """When the first of those that were answered wrongly comes back."""


def daily_on(day: date) -> Daily | None:
    """None until someone has played that day's deal."""
    return Daily.objects.filter(day=day).first()


def dailies_before(day: date) -> QuerySet[Daily]:
    """The last few, latest first."""
    return Daily.objects.filter(day__lt=day).order_by("-day")[:_EARLIER_DAYS]


def attempt_of(user: User, day: date) -> Attempt | None:
    return user.attempts.filter(daily=day).select_related("game").first()


def ranked_attempts(day: date, among_friends_of: User | None) -> QuerySet[Attempt]:
    """The day's results, best first, each with a `place`. Equal results share one.

    Those against each `edition` of the computer are ranked apart, the newest first. Those that met two come last,
    with no place.
    """
    results = _results_of(day).select_related("user").annotate(edition=F("game__edition"))
    if among_friends_of:
        results = results.filter(Q(user=among_friends_of) | Q(user__in=friends_of(among_friends_of.id)))
    rank = Window(Rank(), partition_by="edition", order_by=-F("margin"))
    place = Case(When(game__edition__isnull=False, then=rank))
    return results.annotate(place=place).order_by(F("edition").desc(nulls_last=True), "-margin", "id")


def editions_met(day: date, *, only_results: bool) -> set[int | None]:
    """The `edition` of each of the day's attempts."""
    attempts = _results_of(day) if only_results else Attempt.objects.filter(daily=day)
    return set(attempts.values_list("game__edition", flat=True).distinct())


def standing_of(attempt: Attempt) -> DailyStanding | None:
    """Among those who met the same computer. None for an attempt that was not played out on its day, or met two."""
    if attempt.margin is None or attempt.game.edition is None:
        return None
    alike = _results_of(attempt.daily_id).filter(game__edition=attempt.game.edition)
    counts = alike.aggregate(better=Count("id", filter=Q(margin__gt=attempt.margin)), players=Count("id"))
    return DailyStanding(place=counts["better"] + 1, players=counts["players"])


def streak_of(user: User, today: date) -> int:
    """How many days in a row the user has played out. Today can still be played, so it does not break the streak."""
    played = user.attempts.exclude(margin=None).filter(daily__lte=today)
    latest_first = played.order_by("-daily").values_list("daily", flat=True)
    streak = 0
    expected = today
    for day in latest_first.iterator():
        may_skip_today = streak == 0 and day == today - timedelta(days=1)
        if day != expected and not may_skip_today:
            break
        streak += 1
        expected = day - timedelta(days=1)
    return streak


def review_of(deal: Deal, seat: Seat) -> Review | None:
    return deal.reviews.filter(seat=seat.number).first()


def queued_reviews() -> QuerySet[Review]:
    """The unfinished ones, in the order in which the coach takes them."""
    return Review.objects.filter(is_done=False).order_by("touched_at", "id")


def reviews_ahead_of(review: Review) -> int:
    is_earlier = Q(touched_at__lt=review.touched_at) | Q(touched_at=review.touched_at, id__lt=review.id)
    return queued_reviews().filter(is_earlier).count()


def due_puzzles(user: User, now: datetime) -> QuerySet[Puzzle]:
    """In the order in which to ask them: the costliest first."""
    return user.puzzles.filter(_is_due(now)).order_by("-cost", "id")


def answered_puzzles(user: User, now: datetime) -> QuerySet[Puzzle]:
    """Those that will come back, and then the solved ones, the newest first."""
    return user.puzzles.exclude(_is_due(now)).order_by(F("due_at").asc(nulls_last=True), "-created_at", "move")


def count_puzzles(puzzles: QuerySet[Puzzle], now: datetime) -> PuzzleCounts:
    counts = puzzles.aggregate(
        total=Count("id"),
        due=Count("id", filter=_is_due(now)),
        solved=Count("id", filter=Q(due_at=None)),
        next_at=Min("due_at", filter=~_is_due(now)),
    )
    return PuzzleCounts(**counts)


def kinds_of_mistake(user: User) -> list[tuple[str, int]]:
    """How many of the user's puzzles are of each kind, the commonest first."""
    kinds = user.puzzles.values("kind").annotate(count=Count("id"), total_cost=Sum("cost"))
    return list(kinds.order_by("-count", "-total_cost").values_list("kind", "count"))


def study_of(user: User) -> dict[str, Any]:
    """The user's puzzles, for the export of their data. The cards are in the records of their games."""
    own = ("move", "kind", "cost", "created_at", "due_at", "answer", "misses")
    puzzles = user.puzzles.order_by("created_at", "move")
    return {"puzzles": list(puzzles.values(*own, game=F("review__deal__game"), deal=F("review__deal__number")))}


def _is_due(now: datetime) -> Q:
    """As `Puzzle.is_due`."""
    return Q(due_at__lte=now) | Q(due_at__isnull=False, misses=0)


def _results_of(day: date) -> QuerySet[Attempt]:
    return Attempt.objects.filter(daily=day, margin__isnull=False)
