"""What some moves do, as far as their player can tell beforehand."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Self

from buraco.rules import Action, Card, Cards, Meld, Move, View, by_suit, extend, lay, side_of
from buraco.rules.modes import allows_closing
from buraco.rules.views import pot_is_waiting


@dataclass(frozen=True, slots=True, kw_only=True)
class Effect:
    seen: View
    """The view before the moves."""
    takes_pile: bool
    melds: tuple[Meld, ...]
    """The side's melds after the moves."""
    laid: Cards
    """The cards that went from the hand to those melds."""
    discard: Card | None
    kept: Cards
    """What is left of the hand, without any cards that the moves bring into it."""

    @classmethod
    def of(cls, moves: Iterable[Move], seen: View) -> Self:
        """The effect of the legal moves of one decision."""
        melds = list(seen.melds[side_of(seen.turn)])
        laid: Counter[Card] = Counter()
        discard = None
        takes_pile = False
        for move in moves:
            if move.action in (Action.TAKE, Action.TAKE_MELD, Action.TAKE_ADD):
                takes_pile = True
            if move.action is Action.DISCARD:
                (discard,) = move.cards
                continue
            laid.update(move.all_cards)
            cards = move.cards
            if move.action in (Action.TAKE_MELD, Action.TAKE_ADD):
                cards += seen.pile[-1:]
            if move.meld is not None:
                melds[move.meld] = extend(melds[move.meld], cards, seen.mode)
            elif cards:
                melds += [lay(group, seen.mode) for group in (cards, *move.more_melds)]
        kept = Counter(seen.hand) - laid
        if discard:
            kept[discard] -= 1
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
        """A key that is the same for all moves that come to the same thing, however they are ordered or grouped."""
        return self.takes_pile, self.discard, self.kept, tuple(sorted(map(str, self.melds)))

    @property
    def takes_pot(self) -> bool:
        return self._goes_out and pot_is_waiting(self.seen, side_of(self.seen.turn))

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
        before = self.seen.melds[side_of(self.seen.turn)]
        for old, new in zip(before, self.melds, strict=False):
            was_clean_run = old.run(self.seen.mode) and not old.wilds
            if was_clean_run and new.wilds:
                return True
        return False

    @property
    def _goes_out(self) -> bool:
        if self.kept or not allows_closing(self.seen.mode):
            return False
        has_played = bool(self.laid or self.discard)
        is_refilled = self.takes_pile and self.seen.pile_size > 1  # The cards under the top are still to come.
        return has_played and not is_refilled
