"""Positions written as text."""

from buraco.rules import MODES, from_position, play, with_switches

STOCK = "Qs Js 3s 4s"
CLEAN_RUN = "3h 4h 5h 6h 7h 8h 9h"
DIRTY_RUN = "3h 4h 5h 6h 7h 8h 2d"


def position(key, hand, *, ours=(), moves=(), rules=None, vulnerable=(False, False), **keys):
    """Seat 0 holds `hand` and has drawn, unless `keys` say otherwise. Then `moves` are played."""
    values = {"hands": [hand, "Kh"], "stock": STOCK, "phase": "play", "melds": [list(ours), []]}
    deal = from_position(with_switches(MODES[key], rules or {}), values | keys, vulnerable)
    for move in moves:
        deal = play(deal, move).deal
    return deal
