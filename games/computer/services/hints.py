"""The move behind a hint. It is searched for on the thinking queue, and comes back through the cache."""

from functools import partial
from time import monotonic, sleep
from uuid import UUID

from django.core.cache import cache

from buraco import bots, rules
from buraco.bots.levels import ADVISER
from games import queues
from games.choices import STAND_IN
from games.computer.services import searches
from games.computer.services.turns import match_of, up_card_of
from games.models import Game, Seat
from games.store import StoredGame

# How long the page waits for the search, and how often it looks in the cache meanwhile.
_WAIT_SECONDS = 0.75
_LOOK_EVERY_SECONDS = 0.015
_KEEP_SECONDS = 600
_KEEP_FAILURE_SECONDS = 1


def advise(seen: StoredGame, seat: Seat) -> tuple[bots.Question, rules.Move]:
    """A good move for the seat whose turn it is. If no search answers in a moment, the stand-in does."""
    question = _question(seen, seat)
    notation = cache.get(_key(seat))
    has_a_choice = len(question.legal) > 1
    if notation is None and has_a_choice and searches.is_available():
        notation = _wait_for_search(seat)
    if notation:
        return question, rules.parse_move(notation)
    return question, bots.LEVELS[STAND_IN](question)


def search(game_id: UUID, version: int) -> None:
    """Leave the move in the cache, or empty text so that the page need not wait for one."""
    if not Game.objects.filter(id=game_id).exists():
        return
    seen = StoredGame.read(game_id)
    seat = seen.mover
    if seat is None or seat.version != version:
        return
    move = searches.search(partial(ADVISER, _question(seen, seat)))
    if move:
        cache.set(_key(seat), str(move), _KEEP_SECONDS)
    else:
        cache.set(_key(seat), "", _KEEP_FAILURE_SECONDS)


def _wait_for_search(seat: Seat) -> str | None:
    queues.send("games.advise", str(seat.game_id), seat.version)
    deadline = monotonic() + _WAIT_SECONDS
    while (notation := cache.get(_key(seat))) is None:
        if monotonic() >= deadline:
            searches.mark_unavailable()
            return None
        sleep(_LOOK_EVERY_SECONDS)
    return str(notation)


def _question(seen: StoredGame, seat: Seat) -> bots.Question:
    return bots.ask(*seen.deal.as_played_by(seat), match_of(seen), up_card=up_card_of(seen))


def _key(seat: Seat) -> str:
    return f"advice.{seat.game_id}.{seat.number}.{seat.version}"
