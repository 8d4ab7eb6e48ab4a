"""Puzzles: a player's costliest decisions, asked again until they are answered well."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from common import locks
from common.errors import RefusedError
from games.models import Puzzle, Review
from games.study import verdicts
from games.study.own_moves import own_moves

WAIT_AFTER_A_MISS = timedelta(days=1)
_MOST_REVIEWS_A_RUN = 100


def set_from(review: Review, now: datetime) -> None:
    """Give the player a puzzle for each of a finished review's costliest decisions."""
    locks.check_locked(review)
    seat = review.deal.game.seats.select_related("user").get(number=review.seat)
    if seat.user and seat.user.is_active:
        judged = verdicts.verdicts_on(own_moves(review.deal, seat), review)
        for verdict in verdicts.costliest(filter(verdicts.makes_a_puzzle, judged)):
            review.puzzles.create(
                user=seat.user, move=verdict.at, kind=str(verdict.kind), cost=verdict.cost, created_at=now, due_at=now
            )
    review.are_puzzles_set = True
    review.save(update_fields=["are_puzzles_set"])


def set_from_old_reviews(now: datetime) -> None:
    """Catch up with the reviews that were finished by a release that had no puzzles."""
    waiting = Review.objects.filter(is_done=True, are_puzzles_set=False)
    for review_id in list(waiting.values_list("id", flat=True)[:_MOST_REVIEWS_A_RUN]):
        with transaction.atomic():
            for review in locks.lock(waiting.filter(id=review_id)):
                set_from(review, now)


@transaction.atomic
def answer(puzzle_id: UUID, choice: str, now: datetime) -> None:
    """Take the key of one of the puzzle's choices. A second answer, as from a double tap, changes nothing."""
    puzzle = locks.lock_one(Puzzle.objects.all(), id=puzzle_id)
    if not puzzle.is_due(now):
        return
    choices = verdicts.choices_in(verdicts.verdict_at(puzzle.review, puzzle.move))
    chosen = next((each for each in choices if each.key == choice), None)
    if chosen is None:
        raise RefusedError(_("Choose one of the plays."))
    puzzle.answer = list(chosen.moves)
    if chosen.is_sound:
        puzzle.due_at = None
    else:
        puzzle.due_at = now + WAIT_AFTER_A_MISS
        puzzle.misses += 1
    puzzle.save(update_fields=["answer", "due_at", "misses"])


def forget(user: User) -> None:
    user.puzzles.all().delete()
