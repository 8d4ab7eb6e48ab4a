"""Practice on a deck that has been played: from another seat, or from the middle of the deal."""

from dataclasses import replace
from datetime import datetime
from itertools import groupby

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from buraco import rules
from buraco.rules.sides import near_then_far
from common.errors import RefusedError
from games import archive, store
from games.kinds import GameKind
from games.models import Deal, Game
from games.play.services import starting
from games.play.services.publishing import publish
from games.rule_sets.chosen import rules_of
from games.store import StoredDeal, StoredGame

LEVEL = "hard"


def from_the_other_side(user: User, deal: Deal, now: datetime) -> Game:
    """Play the deal from the seat after the user's own. Someone who only watched takes the second seat."""
    own = deal.game.seats.filter(user=user).values_list("number", flat=True).first() or 0
    return _begin(user, deal, (own + 1) % deal.game.players, 0, now)


def from_move(user: User, deal: Deal, move: int, now: datetime) -> Game:
    """Play on from just before a move, in the seat that made it."""
    record = store.record_of(deal)
    position = replace(record, moves=record.moves[:move]).replay().deal
    if move > len(record.moves) or position.ended:
        raise RefusedError(_("The deal is over by then, so there is nothing left to try."))
    return _begin(user, deal, position.turn, move, now)


@transaction.atomic
def _begin(user: User, deal: Deal, seat: int, move_count: int, now: datetime) -> Game:
    """Start a game on a copy of the deal, with its first moves played and the user in place of `seat`."""
    original = deal.game
    if archive.is_sealed(original, now):
        raise RefusedError(archive.why_sealed(original))
    key = f"{user.id}/again/{deal.id}/{seat}/{move_count}"
    if running := starting.lock_and_find_running(user, key):
        return running
    game = Game(kind=GameKind.PRACTICE, length=1, start_key=key, **rules_of(original).columns)
    seats = starting.create_game(game, starting.solo_seats(user, original.players, _level_for(original)), now)

    # The user is always in seat 0. Hands are dealt from the starter on, so moving the starter turns the table.
    starter = (deal.starter - seat) % original.players
    vulnerable = [deal.vulnerable[side] for side in near_then_far(rules.side_of(seat))]
    record = store.record_of(deal)
    copy = StoredDeal.create(game, 1, record.deck or (), starter, vulnerable)
    played = store.play_all(copy.state, [rules.parse_move(text) for text in record.moves[:move_count]])
    for _seat, turn in groupby(played, _mover):
        copy.append(list(turn), now)
    publish(StoredGame(game, seats, [], copy), now)
    return game


def _level_for(original: Game) -> str:
    """A solo game is played again against the same computer."""
    if not original.traits.is_solo:
        return LEVEL
    return original.seats.filter(user=None).values_list("level", flat=True).first() or LEVEL


def _mover(played: tuple[rules.Move, rules.Step]) -> int:
    _move, step = played
    return step.events[0].seat
