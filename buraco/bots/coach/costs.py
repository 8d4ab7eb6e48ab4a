"""The costs of a play that anyone at the table could point to."""

from collections.abc import Iterator
from enum import Enum, auto

from buraco.bots.coach.effects import Effect, end_is_near
from buraco.rules import Phase

_MANY_POINTS = 100


class Drawback(Enum):
    FEEDS = auto()
    DIRTIES = auto()
    THROWS_WILD = auto()
    SPENDS_WILD = auto()
    HOLDS_POINTS = auto()
    THROWS_FITTING_CARD = auto()
    BREAKS_UP = auto()
    LEAVES_PILE = auto()


GRAVE = frozenset({Drawback.FEEDS, Drawback.DIRTIES, Drawback.THROWS_WILD})
"""The coach advises a play with one of these only on clear evidence."""


def drawbacks_of(effect: Effect) -> Iterator[Drawback]:
    """The gravest first. Once the deal is closed, none matters."""
    if effect.closes:
        return
    if effect.discards_wild:
        yield Drawback.THROWS_WILD
    elif effect.melds_fed:
        yield Drawback.FEEDS
    if effect.melds_dirtied:
        yield Drawback.DIRTIES
    elif effect.spends_wild and not effect.takes_pot:
        yield Drawback.SPENDS_WILD
    if effect.discard and not effect.laid and effect.points_kept >= _MANY_POINTS and end_is_near(effect.seen):
        yield Drawback.HOLDS_POINTS
    if effect.discards_fitting_card:
        yield Drawback.THROWS_FITTING_CARD
    elif effect.partners_of_discard:
        yield Drawback.BREAKS_UP
    if effect.seen.phase is Phase.DRAW and not effect.takes_pile:
        yield Drawback.LEAVES_PILE


def grave_drawbacks(effect: Effect) -> frozenset[Drawback]:
    return GRAVE.intersection(drawbacks_of(effect))
