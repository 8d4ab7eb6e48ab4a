"""The coach's reviews. The whole site judges one turn at a time, so that games never wait behind them."""

import logging
from datetime import datetime
from functools import partial
from itertools import groupby
from typing import Any

from django.core.cache import cache
from django.db import transaction

from buraco.bots import coach
from buraco.bots.search.pool import PoolUnavailableError
from games import store
from games.computer.services import searches
from games.models import Deal, Review, Seat

logger = logging.getLogger(__name__)

_BUSY, _LONGEST_STEP = "reviews.busy", 30
_WAIT_SECONDS, _SEARCH_SECONDS = 1, 10


def ask_for(deal: Deal, seat: Seat, now: datetime) -> Review:
    """Asking again changes nothing. Turns that the computer played for the seat are not judged."""
    turns = []
    for mover, moves in groupby(deal.moves.defer("events"), lambda move: move.seat):
        turn = list(moves)
        is_theirs = not (
            turn[-1].is_automatic or (seat.left_at and seat.is_computer and turn[-1].made_at >= seat.left_at)
        )
        if mover == seat.number and is_theirs:
            turns.append(turn[0].number)
    defaults = {"turns": turns, "is_done": not turns, "touched_at": now}
    review, _is_new = Review.objects.get_or_create(deal=deal, seat=seat.number, defaults=defaults)
    resume()
    return review


def resume() -> None:
    """Beat calls it too, in case a task was lost or the search was not ready."""

    def send() -> None:
        searches.send("games.review")

    if Review.objects.filter(is_done=False).exists():
        transaction.on_commit(send, robust=True)


def judge_next_turn(now: datetime) -> None:
    """Of whichever review has waited longest. Then it goes to the back of the queue."""
    if not cache.add(_BUSY, True, _LONGEST_STEP):
        return
    try:
        if (review := Review.objects.filter(is_done=False).order_by("touched_at").first()) is None:
            return
        same = Review.objects.filter(id=review.id)
        same.update(touched_at=now)
        verdicts = [*review.verdicts, _judge(review)]
        same.filter(touched_at=now).update(verdicts=verdicts, is_done=len(verdicts) == len(review.turns))
    except PoolUnavailableError:
        return
    finally:
        cache.delete(_BUSY)
    resume()


def _judge(review: Review) -> dict[str, Any] | None:
    call = partial(coach.review_turn, store.record_of(review.deal), review.turns[len(review.verdicts)])
    try:
        return searches.pool.call(call, wait=_WAIT_SECONDS, seconds=_SEARCH_SECONDS).to_json()
    except RuntimeError:
        logger.exception("The coach could not judge a turn in review %s, and has left it out", review.id)
        return None
