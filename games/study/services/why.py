"""The coach's verdicts behind “Why?”. They are worked out on the thinking queue, and come back through the cache."""

import logging
from functools import partial
from uuid import UUID

from django.core.cache import cache

from buraco.bots import coach
from buraco.bots.search.pool import PoolUnavailableError
from games import queues, store
from games.computer.services import searches
from games.models import Deal

logger = logging.getLogger(__name__)

_KEEP_SECONDS = 24 * 3600
_WANTED_SECONDS = 180
"""How long a question stands. That is time enough to compile the kernel."""
_RETRY_SECONDS = 4
# How long a search may wait for a free process, and then how long it may run.
_WAIT_SECONDS = 1
_SEARCH_SECONDS = 10


def ask(deal: Deal, first_move: int) -> None:
    """Have the turn judged, unless it has been."""
    if verdicts_on(deal, first_move) is None:
        cache.set(_key("wanted", deal, first_move), True, _WANTED_SECONDS)
        remind(deal, first_move)


def remind(deal: Deal, first_move: int) -> bool:
    """Whether the question stands. If so it is queued again now and then, since a search may not have been ready."""
    if not cache.get(_key("wanted", deal, first_move)):
        return False
    if cache.add(_key("queued", deal, first_move), True, _RETRY_SECONDS):
        queues.send_on_commit("games.why", str(deal.game_id), deal.number, first_move)
    return True


def verdicts_on(deal: Deal, first_move: int) -> list[coach.Verdict] | None:
    """One for each of the turn's decisions, or None if they have not been worked out."""
    found = cache.get(_key("verdicts", deal, first_move))
    return None if found is None else [coach.Verdict.from_json(each) for each in found]


def judge(game_id: UUID, number: int, first_move: int) -> None:
    deal = Deal.objects.filter(game=game_id, number=number).select_related("game").first()
    if deal is None or verdicts_on(deal, first_move) is not None:
        return
    call = partial(coach.review_decisions, store.record_of(deal), first_move)
    try:
        verdicts = searches.pool.call(call, wait=_WAIT_SECONDS, seconds=_SEARCH_SECONDS)
    except PoolUnavailableError:
        return
    except RuntimeError:
        logger.exception("The coach could not judge the turn at move %s in game %s", first_move, game_id)
        cache.delete(_key("wanted", deal, first_move))
        return
    cache.set(_key("verdicts", deal, first_move), [verdict.to_json() for verdict in verdicts], _KEEP_SECONDS)


def _key(what: str, deal: Deal, first_move: int) -> str:
    return f"why.{what}.{deal.game_id}.{deal.number}.{first_move}"
