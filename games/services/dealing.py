"""Shuffling, which the rules leave to us."""

from secrets import SystemRandom

from games.models import Game
from games.store import StoredDeal, mode_of

_chance = SystemRandom()


def pick_starter(players: int) -> int:
    return _chance.randrange(players)


def new_deal(game: Game, number: int, starter: int) -> StoredDeal:
    deck = list(mode_of(game).pack)
    _chance.shuffle(deck)
    return StoredDeal.create(game, number, tuple(deck), starter)
