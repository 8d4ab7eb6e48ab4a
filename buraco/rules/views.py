"""What one seat may know of a deal."""

from dataclasses import dataclass

from buraco.rules.cards import Card, Cards
from buraco.rules.deal import NOT_VULNERABLE, Deal, Ending, Phase
from buraco.rules.melds import Meld
from buraco.rules.modes import Mode, Pile, StockEnd


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """A deal as one seat sees it. It is an allow-list: two deals that differ only in hidden cards have equal views."""

    mode: Mode
    seat: int | None
    """None for a spectator, who has no hand."""
    turn: int
    phase: Phase
    hand: Cards
    hand_sizes: tuple[int, ...]
    melds: tuple[tuple[Meld, ...], ...]
    pile: Cards
    """All of an open pile, and only the top card of a closed one."""
    pile_size: int
    stock_size: int
    pots_left: int
    pot_taken: tuple[bool, ...]
    pot_unused: frozenset[int] = frozenset()
    barred: Card | None = None
    """Only the mover is told, since the bar shows that the card has no twin in hand."""
    ended: Ending | None = None
    vulnerable: tuple[bool, ...] = NOT_VULNERABLE
    must_meld: bool = False

    @property
    def players(self) -> int:
        return len(self.hand_sizes)


def view(deal: Deal, seat: int | None) -> View:
    """The deal as a seat sees it, or as a spectator does for None."""
    return View(
        mode=deal.mode,
        seat=seat,
        turn=deal.turn,
        phase=deal.phase,
        hand=() if seat is None else deal.hands[seat],
        hand_sizes=tuple(map(len, deal.hands)),
        melds=deal.melds,
        pile=deal.pile[-1:] if deal.mode.pile is Pile.CLOSED else deal.pile,
        pile_size=len(deal.pile),
        stock_size=len(deal.stock),
        pots_left=len(deal.pots),
        pot_taken=deal.pot_taken,
        pot_unused=deal.pot_unused,
        barred=deal.barred if seat == deal.turn else None,
        ended=deal.ended,
        vulnerable=deal.vulnerable,
        must_meld=deal.must_meld,
    )


def cards_to_draw(seen: View) -> int:
    """How many more cards can be drawn before the deal ends, if no pot is picked up."""
    mode = seen.mode
    if mode.stock_end is StockEnd.REFILL:
        return seen.stock_size + seen.pots_left * mode.hand_size
    return max(0, seen.stock_size - mode.stock_end.cards_never_drawn)


def pot_is_waiting(seen: View, side: int) -> bool:
    """Whether the side would pick up a pot on running out of cards."""
    return seen.pots_left > 0 and not seen.pot_taken[side]
