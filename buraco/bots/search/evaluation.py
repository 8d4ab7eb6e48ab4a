"""What the result of a deal is worth to a side that wants to win the whole game."""

import numpy as np

from buraco.bots.kernel.structs import Array
from buraco.bots.matches import USUAL_SCORE, Match
from buraco.rules import Mode
from buraco.rules.sides import other_side

# Each of these is the lead, in points, that counts as about a 73% chance of winning the game.
_SPREAD_OF_A_DEAL = 350
"""With one more deal to play."""
SPREAD_OF_A_CLOSE = 5
"""At the end of the game, where the plan itself closes."""

_SCALE_WITHOUT_BONUSES = 8
_VALUE_OF_A_POINT = 1 / 25_000
"""Keeps play sensible in a game that is already won or lost."""


def point_scale(mode: Mode) -> int:
    """How many times as much a point matters as usual. Without bonuses for runs, leads are much smaller."""
    return 1 if mode.run_bonuses else _SCALE_WITHOUT_BONUSES


def leads(scores: Array, side: int) -> Array:
    """The side's lead in each play-out. The last axis of `scores` is the side."""
    return scores[..., side] - scores[..., other_side(side)]


def value(scores: Array, spread: Array, match: Match, side: int, mode: Mode) -> Array:
    """For each play-out's scores, about the side's chance of winning the game."""
    lead = point_scale(mode) * (leads(scores, side) + match.lead(side))
    total_spread = np.sqrt(spread**2 + _deals_left(scores, match) * _SPREAD_OF_A_DEAL**2)
    # An S-curve from 0 to 1, made of arithmetic alone so that it rounds alike on every machine.
    edge = lead / total_spread / 2
    chance = 0.5 + 0.5 * edge / np.sqrt(1 + edge * edge)
    values: Array = chance + _VALUE_OF_A_POINT * lead
    return values


def _deals_left(scores: Array, match: Match) -> Array | int:
    """About how many deals would follow this one."""
    if not match.length.is_target:
        return max(match.length.number - match.deals_played - 1, 0)
    highest_total = (scores + np.array(match.scores)).max(axis=-1)
    short_of_target = np.maximum(match.length.number - highest_total, 0)
    deals: Array = np.ceil(short_of_target / USUAL_SCORE)
    return deals
