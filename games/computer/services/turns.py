"""The computer's turns."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from uuid import UUID

from django.db import transaction

from buraco import bots, rules
from buraco.bots import levels
from buraco.bots.heuristic.players import draw_and_discard
from games.choices import STAND_IN
from games.computer.services import searches
from games.models import Game, Seat
from games.play.services.moves import apply_moves
from games.store import StoredGame

logger = logging.getLogger(__name__)

PATIENCE = timedelta(seconds=4)
"""After this long on the thinking queue, a turn falls due again and the stand-in plays it."""
_LONGEST_QUEUE = timedelta(seconds=1)
DAILY_COMPUTER = bots.Searcher(bots.Budget(playouts=500))
"""It must answer everyone alike, so it has no time cap and no stand-in: its turn just falls due again."""


def play_turn(seen: StoredGame, seat: Seat, now: datetime) -> None:
    """Play at once, or hand the turn to the thinking queue if the seat's level searches and the queue keeps up."""
    game = seen.game
    if not levels.searches(seat.level):
        _store(seen, seat, think(seen, seat, seat.level), now)
        return
    if game.wake_at != game.moved_at:  # It was handed over, and has come back unplayed.
        searches.mark_unavailable()
    if not (searches.is_available() or game.day):
        _store(seen, seat, think(seen, seat, STAND_IN), now)
    elif Game.objects.filter(id=game.id, version=game.version, wake_at=game.wake_at).update(wake_at=now + PATIENCE):
        searches.send("games.search", str(game.id), game.version)


def search_turn(game_id: UUID, version: int, now: Callable[[], datetime]) -> None:
    """Play a turn that was handed over. One that has waited too long is played cheaply, which clears a backlog."""
    if not (game := Game.objects.filter(id=game_id, version=version).first()):
        return
    seen = StoredGame.read(game_id)
    if seen.game.version != version or (seat := seen.mover) is None:
        return
    found = None
    if game.day or (game.wake_at and now() - (game.wake_at - PATIENCE) < _LONGEST_QUEUE):
        bot = DAILY_COMPUTER if game.day else bots.LEVELS[seat.level]
        found = searches.search(partial(bots.play_turn, *seen.deal.as_played_by(seat), bot, match_of(seen)))
    if found or not game.day:
        _store(seen, seat, found[1] if found else think(seen, seat, STAND_IN), now())


def think(seen: StoredGame, seat: Seat, level: str) -> list[rules.Move]:
    """The rest of the seat's turn, after whatever it has drafted, at a level that does not search."""
    state, history = seen.deal.as_played_by(seat)
    try:
        return bots.play_turn(state, history, bots.LEVELS[level], match_of(seen))[1]
    except Exception:
        logger.exception("The %s computer failed in game %s, so a plain turn was played", level, seen.game.id)
        return bots.play_turn(state, history, draw_and_discard)[1]


def match_of(seen: StoredGame) -> bots.Match:
    return bots.Match(rules.Length(seen.game.length), len(seen.earlier_deals), rules.totals(seen.deal_scores))


@transaction.atomic
def _store(seen: StoredGame, seat: Seat, moves: list[rules.Move], now: datetime) -> None:
    """The thinking held no lock, so the whole turn is dropped if the game has moved on meanwhile."""
    stored = StoredGame.lock(seen.game.id)
    if stored.seats[seat.number].version == seat.version:
        apply_moves(stored, stored.seats[seat.number], moves, now)
