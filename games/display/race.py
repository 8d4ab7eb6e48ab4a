"""The match score, as two bars that race to the target."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from django.utils.translation import pgettext

from buraco import rules
from buraco.rules.sides import near_then_far
from games.display.labels import has_pairs
from games.models import Game, Seat
from games.names import side_name


class Runner(NamedTuple):
    name: str
    score: int


class Race(NamedTuple):
    near: Runner
    far: Runner
    target: int | None
    """None for a game of a fixed number of deals."""
    deal: int
    deals: int
    is_cut_short: bool = False
    """Whether this deal is the last, by agreement or because time is up."""

    @classmethod
    def of(cls, game: Game, seats: Sequence[Seat], viewer: Seat | None, deal: int) -> Self:
        scores = game.scores or rules.totals([])
        sides = near_then_far(viewer.side if viewer else 0)
        near, far = (Runner(short_side_name(seats, side, viewer), scores[side]) for side in sides)
        return cls(near, far, game.target, deal, game.length, is_cut_short=game.last_deal is not None)


def short_side_name(seats: Sequence[Seat], side: int, viewer: Seat | None) -> str:
    """“Us” and “Them” for someone who plays in a pair. Anyone else gets names."""
    if viewer is None or not has_pairs(len(seats)):
        return side_name(seats, side, viewer)
    return pgettext("a side", "Us") if side == viewer.side else pgettext("a side", "Them")
