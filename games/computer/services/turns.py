"""The computer's turns."""

import logging
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from uuid import UUID

from django.db import transaction

from buraco import bots, rules
from buraco.bots import levels, questions
from buraco.bots.heuristic.players import draw_and_discard
from games import editions, queues
from games.choices import STAND_IN
from games.computer.services import searches
from games.models import Game, Seat
from games.play.services.moves import apply_moves
from games.store import StoredGame, start_of

logger = logging.getLogger(__name__)

PATIENCE = timedelta(seconds=4)
"""After this long on the thinking queue, a turn falls due again and the stand-in plays it."""
_LONGEST_QUEUE = timedelta(seconds=1)
FIXED_COMPUTER = bots.Searcher(replace(levels.HARD, seconds=None))
"""Plays shared decks. It must answer everyone alike, so it has no time cap and no stand-in: its turn is retried."""


def play_turn(seen: StoredGame, seat: Seat, now: datetime) -> None:
    """Play at once, or hand the turn to the thinking queue if the seat's level searches and the queue keeps up."""
    game = seen.game
    if not levels.searches(seat.level):
        _store(seen, seat, think(seen, seat, seat.level), now)
        return
    has_come_back_unplayed = game.wake_at != game.moved_at
    if has_come_back_unplayed:
        searches.mark_unavailable()
    if searches.is_available() or game.traits.has_fixed_computer:
        _hand_over(game, now)
    else:
        _store(seen, seat, think(seen, seat, STAND_IN), now)


def search_turn(game_id: UUID, version: int, now: Callable[[], datetime]) -> None:
    """Play a turn that was handed over. One that has waited too long is played cheaply, which clears a backlog."""
    game = Game.objects.filter(id=game_id, version=version).first()
    if game is None:
        return
    seen = StoredGame.read(game_id)
    seat = seen.mover
    if seen.game.version != version or seat is None:
        return

    if game.traits.has_fixed_computer:
        moves = _search(seen, seat, FIXED_COMPUTER)
    elif _has_waited_too_long(game, now()):
        moves = think(seen, seat, STAND_IN)
    else:
        moves = _search(seen, seat, bots.LEVELS[seat.level]) or think(seen, seat, STAND_IN)
    if moves:
        _store(seen, seat, moves, now())


def think(seen: StoredGame, seat: Seat, level: str) -> list[rules.Move]:
    """The rest of the seat's turn, after whatever it has drafted, at a level that does not search."""
    state, history = seen.deal.as_played_by(seat)
    try:
        _after, moves = bots.play_turn(state, history, bots.LEVELS[level], match_of(seen))
    except Exception:
        logger.exception("The %s computer failed in game %s, so a plain turn was played", level, seen.game.id)
        _after, moves = bots.play_turn(state, history, draw_and_discard)
    return moves


def match_of(seen: StoredGame) -> bots.Match:
    """How the game stands. A fixed computer is not told, or one player's earlier deals would change its play."""
    if seen.game.traits.has_fixed_computer:
        return bots.Match()
    return bots.Match(rules.Length(seen.game.length), len(seen.earlier_deals), rules.totals(seen.deal_scores))


def up_card_of(seen: StoredGame) -> rules.Card | None:
    """The card that the deal turned up. Everyone saw it, but no move names it."""
    if not seen.deal.state.mode.up_card:
        return None
    return questions.up_card_of(start_of(seen.deal.row))


def _hand_over(game: Game, now: datetime) -> None:
    """Queue the search. Only the worker that moves `wake_at` does, so two wake-ups queue it once."""
    unchanged = Game.objects.filter(id=game.id, version=game.version, wake_at=game.wake_at)
    if unchanged.update(wake_at=now + PATIENCE):
        queues.send("games.search", str(game.id), game.version)


def _has_waited_too_long(game: Game, now: datetime) -> bool:
    if game.wake_at is None:
        return True
    handed_over_at = game.wake_at - PATIENCE
    return now - handed_over_at >= _LONGEST_QUEUE


def _search(seen: StoredGame, seat: Seat, bot: bots.Bot) -> list[rules.Move] | None:
    """The rest of the seat's turn, or None if no search answers in time."""
    state, history = seen.deal.as_played_by(seat)
    found = searches.search(partial(bots.play_turn, state, history, bot, match_of(seen), up_card_of(seen)))
    if found is None:
        return None
    _after, moves = found
    return moves


@transaction.atomic
def _store(seen: StoredGame, seat: Seat, moves: list[rules.Move], now: datetime) -> None:
    """Store the whole turn, or drop it if the game has moved on. The thinking held no lock."""
    stored = StoredGame.lock(seen.game.id)
    if stored.seats[seat.number].version == seat.version:
        editions.note_turn(stored)
        apply_moves(stored, stored.seats[seat.number], moves, now)
