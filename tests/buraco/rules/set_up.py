"""Positions written as text."""

from buraco.rules import MODES, from_position, play

STOCK = "Qs Js 3s 4s"
CLEAN_RUN = "3h 4h 5h 6h 7h 8h 9h"
DIRTY_RUN = "3h 4h 5h 6h 7h 8h 2d"


def position(key, hand, *, ours=(), moves=(), **keys):
    """Seat 0 holds `hand` and has drawn, unless `keys` say otherwise. Then `moves` are played."""
    values = {"hands": [hand, "Kh"], "stock": STOCK, "phase": "play", "melds": [list(ours), []]}
    deal = from_position(MODES[key], values | keys)
    for move in moves:
        deal = play(deal, move).deal
    return deal
