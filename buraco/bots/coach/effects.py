"""What some moves do, as far as their player can tell beforehand."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Self

from buraco.rules import Action, Card, Cards, Meld, Move, View, by_suit, extend, lay, side_of


@dataclass(frozen=True, slots=True, kw_only=True)
class Effect:
    seen: View
    """Before the moves."""
    takes_pile: bool
    melds: tuple[Meld, ...]
    """The side's, after the moves."""
    laid: Cards
    """From the hand."""
    discard: Card | None
    kept: Cards
    """What is left of the hand, without any cards that the moves bring into it."""

    @classmethod
    def of(cls, moves: Iterable[Move], seen: View) -> Self:
        """For the legal moves of one decision."""
        melds, laid, discard, takes_pile = list(seen.melds[side_of(seen.turn)]), Counter[Card](), None, False
        for move in moves:
            takes_pile |= move.action.begins_turn and move.action is not Action.DRAW
            if move.action is Action.DISCARD:
                (discard,) = move.cards
                continue
            laid.update(move.cards)
            cards = move.cards + (seen.pile[-1:] if move.action in (Action.TAKE_MELD, Action.TAKE_ADD) else ())
            if move.meld is not None:
                melds[move.meld] = extend(melds[move.meld], cards, seen.mode)
            elif cards:
                melds.append(lay(cards, seen.mode))
        kept = Counter(seen.hand) - laid - Counter([discard] if discard else [])
        return cls(
            seen=seen,
            takes_pile=takes_pile,
            melds=tuple(melds),
            laid=tuple(sorted(laid.elements(), key=by_suit)),
            discard=discard,
            kept=tuple(sorted(kept.elements(), key=by_suit)),
        )

    @property
    def outcome(self) -> Hashable:
        """The same for all moves that come to the same thing, in whatever order and however they are grouped."""
        return self.takes_pile, self.discard, self.kept, tuple(sorted(map(str, self.melds)))

    @property
    def takes_pot(self) -> bool:
        seen = self.seen
        return self._goes_out and seen.pots_left > 0 and not seen.pot_taken[side_of(seen.turn)]

    @property
    def closes(self) -> bool:
        return self._goes_out and not self.takes_pot

    @property
    def bonuses(self) -> int:
        return sum(meld.bonus(self.seen.mode) for meld in self.melds)

    @property
    def points_kept(self) -> int:
        return sum(map(self.seen.mode.value, self.kept))

    @property
    def wilds_kept(self) -> int:
        return sum(card.can_be_wild for card in self.kept)

    @property
    def dirties_run(self) -> bool:
        pairs = zip(self.seen.melds[side_of(self.seen.turn)], self.melds, strict=False)
        return any(old.run(self.seen.mode) and not old.wilds and new.wilds for old, new in pairs)

    @property
    def _goes_out(self) -> bool:
        # The cards under the top of a pile are still to come.
        is_refilled = self.takes_pile and self.seen.pile_size > 1
        has_played = bool(self.laid or self.discard)
        return has_played and not self.kept and not is_refilled and bool(self.seen.mode.closing_run)
