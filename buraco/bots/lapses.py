"""Internal. A beginner's habits, and the lapses that come and go from turn to turn."""

from dataclasses import replace
from hashlib import blake2b

from buraco.bots.styles import Style
from buraco.rules import View

_OVERLOOKS_PILE = 0.4
_IGNORES_OPPONENTS = 0.5
_FEARS_DEAR_CARDS = 0.2
_PILE_TOO_GOOD_TO_MISS = 20.0
_BYTE_VALUES = 256


def with_lapses(style: Style, seen: View) -> Style:
    """The style in which a beginner plays this turn."""
    # A beginner melds at the first chance, and closes without counting the table.
    style = replace(style, sequence_cost=-2, set_cost=-2, split_cost=0, closing_lead=float("-inf"))
    style = replace(style, cheap_card=0, wilds_kept=1)
    pile, opponents, dear_cards = _dice(seen)
    if pile < _OVERLOOKS_PILE:
        style = replace(style, draw_worth=_PILE_TOO_GOOD_TO_MISS)
    if opponents < _IGNORES_OPPONENTS:
        style = replace(style, feeding_cost=0, danger_cards=0)
    if dear_cards < _FEARS_DEAR_CARDS:
        style = replace(style, lone_card_share=0)
    return style


def _dice(seen: View) -> list[float]:
    """Three numbers from 0 to 1, the same in every process for the same position."""
    position = " ".join(map(str, (seen.turn, seen.stock_size, seen.pile_size, *sorted(seen.hand))))
    return [byte / _BYTE_VALUES for byte in blake2b(position.encode(), digest_size=3).digest()]
