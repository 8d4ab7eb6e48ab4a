"""The move behind a hint. It is searched for on the thinking queue, and comes back through the cache."""

from functools import partial
from time import monotonic, sleep
from uuid import UUID

from django.core.cache import cache

from buraco import bots, rules
from games.choices import STAND_IN
from games.computer.services import searches
from games.computer.services.turns import match_of
from games.models import Game, Seat
from games.store import StoredGame

ADVISER = "hard"
_WAIT_SECONDS, _LOOK_EVERY_SECONDS, _KEEP_SECONDS = 0.75, 0.015, 600


def advise(seen: StoredGame, seat: Seat) -> tuple[bots.Question, rules.Move]:
    """For the seat to move. If no search answers in a moment, the stand-in does."""
    question, key = _question(seen, seat), _key(seat)
    if (found := cache.get(key)) is None and len(question.legal) > 1 and searches.is_available():
        searches.send("games.advise", str(seen.game.id), seat.version)
        deadline = monotonic() + _WAIT_SECONDS
        while (found := cache.get(key)) is None and monotonic() < deadline:
            sleep(_LOOK_EVERY_SECONDS)
        if found is None:
            searches.mark_unavailable()
    return question, rules.parse_move(found) if found else bots.LEVELS[STAND_IN](question)


def search(game_id: UUID, version: int) -> None:
    """Leave the move in the cache, or empty text so that the page need not wait for one."""
    if not Game.objects.filter(id=game_id).exists():
        return
    seen = StoredGame.read(game_id)
    if (seat := seen.mover) and seat.version == version:
        move = searches.search(partial(bots.LEVELS[ADVISER], _question(seen, seat)))
        cache.set(_key(seat), str(move or ""), _KEEP_SECONDS if move else 1)


def _question(seen: StoredGame, seat: Seat) -> bots.Question:
    return bots.ask(*seen.deal.as_played_by(seat), match_of(seen))


def _key(seat: Seat) -> str:
    return f"advice.{seat.game_id}.{seat.number}.{seat.version}"
