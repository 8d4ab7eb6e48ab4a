"""What the result of a deal is worth to a side that wants to win the whole game."""

import numpy as np

from buraco.bots.kernel.structs import Array
from buraco.bots.matches import USUAL_SCORE, Match
from buraco.rules import Mode

_SWING = 350
"""The lead that is worth 73% with one more deal to play."""
ROUGH, EXACT = 80, 5
"""The lead that is worth 73% at the end of the game. Play-outs are too rough to call a narrow result."""
_WITHOUT_RUNS = 1 / 8
"""Where there are no bonuses, leads are that much smaller."""
_TASTE_FOR_POINTS = 1 / 25_000
"""Keeps play sensible in a game that is already won or lost."""


def value(scores: Array, blur: Array, match: Match, side: int, mode: Mode) -> Array:
    """For each pair of the deal's scores, about the chance of winning the game."""
    ours, theirs = scores[..., side], scores[..., 1 - side]
    lead = ours - theirs + match.lead(side)
    if match.length.is_target:
        short = match.length.number - np.maximum(ours + match.scores[side], theirs + match.scores[1 - side])
        deals_left = np.ceil(np.maximum(short, 0) / USUAL_SCORE)
    else:
        deals_left = max(match.length.number - match.deals_played - 1, 0)
    lead = lead if mode.run_bonuses else lead / _WITHOUT_RUNS
    # An S-curve from arithmetic alone, which rounds alike on every machine.
    odds = lead / np.sqrt(blur**2 + deals_left * _SWING**2) / 2
    worth: Array = 0.5 + 0.5 * odds / np.sqrt(1 + odds * odds) + _TASTE_FOR_POINTS * lead
    return worth
