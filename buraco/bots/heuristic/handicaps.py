"""What makes `easy` a beginner: bad habits, and slips that come and go from turn to turn."""

from dataclasses import replace
from functools import lru_cache
from hashlib import blake2b
from math import inf

from buraco.bots.heuristic.weights import HeuristicWeights, weights_for
from buraco.rules import ClosingRun, Mode, Pile, View
from buraco.rules.sides import SIDES

# How often each slip happens.
_OVERLOOKS_PILE = 0.5
_IGNORES_OPPONENTS = 0.6
_FEARS_LONE_CARDS = 0.85

_PILE_TOO_GOOD_TO_MISS = 25.0
_BYTE_VALUES = 256


def beginner_weights(seen: View) -> HeuristicWeights:
    """The weights with which a beginner plays in this position."""
    pile_roll, opponents_roll, lone_cards_roll = _rolls(seen)
    return _with_slips(
        seen.mode,
        seen.players,
        overlooks_pile=pile_roll < _OVERLOOKS_PILE,
        ignores_opponents=opponents_roll < _IGNORES_OPPONENTS,
        fears_lone_cards=lone_cards_roll < _FEARS_LONE_CARDS,
    )


@lru_cache(256)
def _with_slips(
    mode: Mode, players: int, *, overlooks_pile: bool, ignores_opponents: bool, fears_lone_cards: bool
) -> HeuristicWeights:
    weights = _with_habits(weights_for(mode), mode)
    if players == len(SIDES):
        weights = _slowed(weights, mode)
    if overlooks_pile:
        weights = replace(weights, draw_value=_PILE_TOO_GOOD_TO_MISS)
    if ignores_opponents:
        weights = replace(weights, feeding_cost=0, denial_value=0, danger_cards=0)
    if fears_lone_cards:
        # The dearest unmatched card goes, for fear of being caught with it.
        weights = replace(weights, lone_card_share=-1)
    return weights


def _with_habits(weights: HeuristicWeights, mode: Mode) -> HeuristicWeights:
    """Lay natural melds at the first chance, see only short ways out, and close without counting the table."""
    weights = replace(weights, split_cost=0, reserve=0, cheap_card=0, wilds_kept=0, foresight=3, closing_lead=-inf)
    if mode.closing_run is ClosingRun.ANY:
        # Too fond of wilds and of a full hand, where speed wins.
        weights = replace(weights, spare_wild_gain=0, own_two_gain=0, follower_gain=0)
        return replace(weights, burden=-0.4, burden_before_pot=-0.4)
    # Too free with wilds and too shy of an open pile, where clean runs win.
    weights = replace(weights, wild_meld_cost=-weights.wild_cost)
    if mode.pile in (Pile.OPEN, Pile.OPEN_MELD):
        return replace(weights, draw_value=5, swap_gain=4, burden=0, burden_before_pot=0, foresight=2)
    return weights


def _slowed(weights: HeuristicWeights, mode: Mode) -> HeuristicWeights:
    """More habits for a table of two, in the modes where even a beginner's rush to close often wins."""
    if mode.pile is Pile.OPEN and mode.closing_run is ClosingRun.CLEAN:
        # Clings to twins and to wilds.
        return replace(weights, twin_cost=-12, wild_cost=16, wild_meld_cost=2)
    if mode.pile is Pile.CLOSED and mode.closing_run is ClosingRun.ANY:
        return replace(weights, foresight=2)
    return weights


def _rolls(seen: View) -> list[float]:
    """Three random numbers from 0 to 1, which are the same in every process for the same position."""
    position = " ".join(map(str, (seen.turn, seen.stock_size, seen.pile_size, *sorted(seen.hand))))
    digest = blake2b(position.encode(), digest_size=3).digest()
    return [byte / _BYTE_VALUES for byte in digest]
