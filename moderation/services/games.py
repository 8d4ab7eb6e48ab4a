"""A moderator's actions on a game. All its players are told."""

from datetime import timedelta
from typing import Any

from django.db import transaction

from accounts.locks import lock_users
from games.models import Game, Seat
from games.play.services import rulings
from moderation import permissions
from moderation.models import Action
from moderation.selectors import on_the_clock
from moderation.services.log import Decision, record


@transaction.atomic
def annul(decision: Decision, game: Game) -> Action:
    action = _act_on(decision, game, Action.Kind.ANNUL)
    rulings.annul(game.id, decision.now)
    return action


@transaction.atomic
def replace_seat(decision: Decision, seat: Seat) -> Action:
    action = _act_on(decision, seat.game, Action.Kind.REPLACE, player=seat.user)
    if seat.user:
        permissions.check_player(decision.moderator, seat.user)
    rulings.replace_by_computer(seat.game_id, seat.number, decision.now)
    return action


@transaction.atomic
def extend_clock(decision: Decision, game: Game, hours: int, turn_number: int | None = None) -> Action:
    """Add to the turn with this number, if it is still running. By default that is the turn which `game` shows."""
    action = _act_on(decision, game, Action.Kind.EXTEND, player=on_the_clock(game), details={"hours": hours})
    meant_turn = game.turn_number if turn_number is None else turn_number
    rulings.extend_clock(game.id, timedelta(hours=hours), decision.now, meant_turn)
    return action


def _act_on(decision: Decision, game: Game, kind: Action.Kind, **fields: Any) -> Action:
    """Lock the game's players, check that the moderator may act on it, and log the action."""
    user_ids = game.seats.exclude(user=None).values_list("user", flat=True)
    players = lock_users(*user_ids)
    permissions.check_game(decision.moderator, game)
    to_tell = [player.id for player in players if player.is_active]
    return record(decision, kind, to_tell, game=game, **fields)
