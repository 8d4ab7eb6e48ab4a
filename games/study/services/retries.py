"""Practice on a deck that has been played: from another seat, or from the middle of the deal."""

from dataclasses import replace
from datetime import datetime
from itertools import groupby

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from buraco import rules
from common.errors import RefusedError
from games import store
from games.models import Deal, Game
from games.play.services import starting
from games.play.services.publishing import publish
from games.store import StoredDeal, StoredGame

LEVEL = "hard"


def from_the_other_side(user: User, deal: Deal, now: datetime) -> Game:
    """Someone who only watched takes the second seat."""
    own = deal.game.seats.filter(user=user).values_list("number", flat=True).first() or 0
    return _begin(user, deal, (own + 1) % deal.game.players, 0, now)


def from_move(user: User, deal: Deal, move: int, now: datetime) -> Game:
    """In the seat that was about to make it."""
    record = store.record_of(deal)
    position = replace(record, moves=record.moves[:move]).replay().deal
    if move > len(record.moves) or position.ended:
        raise RefusedError(_("The deal is over by then, so there is nothing left to try."))
    return _begin(user, deal, position.turn, move, now)


@transaction.atomic
def _begin(user: User, deal: Deal, seat: int, moves: int, now: datetime) -> Game:
    key, original = f"{user.id}/again/{deal.id}/{seat}/{moves}", deal.game
    if running := starting.lock_and_find_running(user, key):
        return running
    level = original.seats.filter(user=None).values_list("level", flat=True).first() if original.is_practice else None
    game = Game(mode=original.mode, mode_values=original.mode_values, length=1, start_key=key)
    seats = starting.seat_players(game, starting.practice_seats(user, original.players, level or LEVEL), now)
    # Hands are dealt from the starter on, so moving the start turns the table until that seat is the first.
    record = store.record_of(deal)
    fresh = StoredDeal.create(game, 1, record.deck or (), (deal.starter - seat) % original.players)
    played = store.play_all(fresh.state, [rules.parse_move(text) for text in record.moves[:moves]])
    for _seat, turn in groupby(played, lambda each: each[1].events[0].seat):
        fresh.append(list(turn), now)
    publish(StoredGame(game, seats, [], fresh), now)
    return game
