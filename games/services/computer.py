"""The computer's turns."""

import logging
from datetime import datetime

from django.db import transaction

from buraco import bots, rules
from buraco.bots.plain import plain
from games.models import Seat
from games.services.play import apply_moves
from games.store import StoredGame

logger = logging.getLogger(__name__)


def play_turn(seen: StoredGame, seat: Seat, now: datetime) -> None:
    """Think with no lock held, then store the whole turn at once, unless the game has moved on meanwhile."""
    moves = think(seen, seat, seat.level)
    with transaction.atomic():
        stored = StoredGame.lock(seen.game.id)
        if stored.seats[seat.number].version == seat.version:
            apply_moves(stored, stored.seats[seat.number], moves, now)


def think(seen: StoredGame, seat: Seat, level: str) -> list[rules.Move]:
    """The rest of the seat's turn, after whatever it has drafted."""
    state, history = seen.deal.as_played_by(seat)
    try:
        return bots.play_turn(state, history, bots.LEVELS[level])[1]
    except Exception:
        logger.exception("The %s computer failed in game %s, so a plain turn was played", level, seen.game.id)
        return bots.play_turn(state, history, plain)[1]
