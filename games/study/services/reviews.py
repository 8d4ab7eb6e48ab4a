"""The coach's reviews, in the order in which they were asked for.

The whole site judges one turn at a time, with at most one more task queued, so a game never waits behind a row of them.
"""

import logging
from datetime import datetime
from functools import partial
from time import monotonic
from typing import Any

from django.core.cache import cache
from django.db import transaction

from buraco.bots import coach
from buraco.bots.search.pool import PoolUnavailableError
from common import locks
from games import queues, store
from games.computer.services import searches
from games.models import Deal, Review, Seat
from games.study import selectors
from games.study.own_moves import own_moves
from games.study.services import puzzles

logger = logging.getLogger(__name__)

# Whoever sets one of these keys in the cache may judge a turn, or queue the task. They expire, in case a task is lost.
_BUSY = "reviews.busy"
_BUSY_SECONDS = 30
_QUEUED = "reviews.queued"
_QUEUED_SECONDS = 10
# How long a search may wait for a free process, and then how long it may run.
_WAIT_SECONDS = 3
_SEARCH_SECONDS = 10


def ask_for(deal: Deal, seat: Seat, now: datetime) -> Review:
    """Put the review of a seat's play at the back of the queue. Asking again changes nothing."""
    turns = own_moves(deal, seat).turns
    defaults = {"turns": turns, "is_done": not turns, "touched_at": now}
    review, _is_new = Review.objects.get_or_create(deal=deal, seat=seat.number, defaults=defaults)
    resume()
    return review


def resume() -> None:
    """Queue the next turn to judge, if any. Beat calls it too, in case a task was lost or the search was not ready."""
    if selectors.queued_reviews().exists() and cache.add(_QUEUED, True, _QUEUED_SECONDS):
        queues.send_on_commit("games.review")


def judge_next_turn(now: datetime) -> None:
    """Judge one turn of the review at the head of the queue."""
    cache.delete(_QUEUED)
    if not cache.add(_BUSY, True, _BUSY_SECONDS):
        return
    try:
        if review := selectors.queued_reviews().select_related("deal__game").first():
            _advance(review, now)
    except PoolUnavailableError:
        return
    finally:
        cache.delete(_BUSY)
    resume()


def _advance(review: Review, now: datetime) -> None:
    """Judge and save the next turn. A review that is too slow, or raises, goes to the back so as to hold nobody up."""
    started = monotonic()
    try:
        _save(review, _judge(review), now)
    except Exception as error:
        has_only_waited = isinstance(error, PoolUnavailableError) and monotonic() - started < _SEARCH_SECONDS
        if not has_only_waited:
            Review.objects.filter(id=review.id).update(touched_at=now)
        raise


def _judge(review: Review) -> dict[str, Any] | None:
    """The verdict on the review's next turn, or None if there is none to be had."""
    deal = review.deal
    first_move = review.turns[len(review.verdicts)]
    own = own_moves(deal, deal.game.seats.get(number=review.seat))
    if first_move not in own.turns:
        return None
    call = partial(coach.review_turn, store.record_of(deal), first_move, since=own.since)
    try:
        return searches.pool.call(call, wait=_WAIT_SECONDS, seconds=_SEARCH_SECONDS).to_json()
    except RuntimeError:
        logger.exception("The coach could not judge a turn in review %s, and has left it out", review.id)
        return None


@transaction.atomic
def _save(judged: Review, verdict: dict[str, Any] | None, now: datetime) -> None:
    """Add the verdict, unless a quicker worker has done so or the review has gone with its account."""
    for review in locks.lock(Review.objects.filter(id=judged.id)):
        if len(review.verdicts) != len(judged.verdicts):
            return
        review.verdicts.append(verdict)
        review.is_done = len(review.verdicts) == len(review.turns)
        review.save(update_fields=["verdicts", "is_done"])
        if review.is_done:
            puzzles.set_from(review, now)
