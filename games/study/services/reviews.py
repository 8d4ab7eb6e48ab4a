"""The coach's reviews. The whole site judges one turn at a time, so that games never wait behind them."""

import logging
from datetime import datetime
from functools import partial
from itertools import groupby
from typing import Any

from django.core.cache import cache

from buraco.bots import coach
from buraco.bots.search.pool import PoolUnavailableError
from games import queues, store
from games.computer.services import searches
from games.models import Deal, Review, Seat

logger = logging.getLogger(__name__)

# Whoever sets this key in the cache may judge a turn. It expires, in case they die.
_BUSY = "reviews.busy"
_BUSY_SECONDS = 30
# How long a search may wait for a free process, and then how long it may run.
_WAIT_SECONDS = 1
_SEARCH_SECONDS = 10


def ask_for(deal: Deal, seat: Seat, now: datetime) -> Review:
    """Start the review of a seat's play. Asking again changes nothing."""
    turns = _own_turns(deal, seat)
    defaults = {"turns": turns, "is_done": not turns, "touched_at": now}
    review, _is_new = Review.objects.get_or_create(deal=deal, seat=seat.number, defaults=defaults)
    resume()
    return review


def resume() -> None:
    """Queue the next turn to judge, if any. Beat calls it too, in case a task was lost or the search was not ready."""
    if Review.objects.filter(is_done=False).exists():
        queues.send_on_commit("games.review")


def judge_next_turn(now: datetime) -> None:
    """Judge one turn of whichever review has waited longest. That review then goes to the back of the queue."""
    if not cache.add(_BUSY, True, _BUSY_SECONDS):
        return
    try:
        review = Review.objects.filter(is_done=False).order_by("touched_at").first()
        if review is None:
            return
        row = Review.objects.filter(id=review.id)
        row.update(touched_at=now)
        verdicts = [*review.verdicts, _judge(review)]
        # If another worker has touched it since, this one was too slow and its verdict is dropped.
        row.filter(touched_at=now).update(verdicts=verdicts, is_done=len(verdicts) == len(review.turns))
    except PoolUnavailableError:
        return
    finally:
        cache.delete(_BUSY)
    resume()


def _own_turns(deal: Deal, seat: Seat) -> list[int]:
    """The first move of each turn that the seat's player played, and nobody else played before or for them."""
    substitution = seat.substitutions.last()
    replaced_at = seat.left_at if seat.is_computer else None
    turns = []
    for mover, moves in groupby(deal.moves.defer("events"), lambda move: move.seat):
        turn = list(moves)
        is_after_leaving = replaced_at is not None and turn[-1].made_at >= replaced_at
        is_before_coming = substitution is not None and turn[0].made_at < substitution.made_at
        if mover == seat.number and not (turn[-1].is_automatic or is_after_leaving or is_before_coming):
            turns.append(turn[0].number)
    return turns


def _judge(review: Review) -> dict[str, Any] | None:
    first_move = review.turns[len(review.verdicts)]
    call = partial(coach.review_turn, store.record_of(review.deal), first_move)
    try:
        return searches.pool.call(call, wait=_WAIT_SECONDS, seconds=_SEARCH_SECONDS).to_json()
    except RuntimeError:
        logger.exception("The coach could not judge a turn in review %s, and has left it out", review.id)
        return None
