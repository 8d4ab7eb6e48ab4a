"""What some moves do, as far as their player can tell beforehand."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Self

from buraco.bots.feeding import melds_fed
from buraco.rules import (
    JOKER,
    Action,
    Card,
    Cards,
    Meld,
    Mode,
    Move,
    View,
    by_suit,
    can_lay,
    extend,
    fitting_cards,
    has_closing_run,
    lay,
    side_of,
)
from buraco.rules.cards import RANKS
from buraco.rules.melds import RUN_LENGTH
from buraco.rules.modes import allows_closing
from buraco.rules.sides import of_side, other_side
from buraco.rules.views import cards_to_draw, pot_is_waiting

_CLOSE_GAPS = (0, 1, len(RANKS) - 1)
"""Between two ranks. The ace lies beside the king."""
_FEW_CARDS = 4
_FEW_ROUNDS = 2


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
    def bonus_gained(self) -> int:
        return self.bonuses - sum(meld.bonus(self.seen.mode) for meld in self._melds_before)

    @property
    def points_kept(self) -> int:
        return sum(map(self.seen.mode.value, self.kept))

    @property
    def wilds_kept(self) -> int:
        return sum(card.can_be_wild for card in self.kept)

    @property
    def wilds_spent(self) -> int:
        """How many more cards stand for another in the side's melds. A 2 in its own place is not one of them."""
        return sum(len(meld.wilds) for meld in self.melds) - sum(len(meld.wilds) for meld in self._melds_before)

    @property
    def spends_wild(self) -> bool:
        """Whether a card from the hand comes to stand for another."""
        return self.wilds_spent > 0 and any(card.can_be_wild for card in self.laid)

    @property
    def melds_dirtied(self) -> list[Meld]:
        """The clean runs, and the clean melds one card short of a run, that get a wild. They are given as they were."""
        if not self.seen.mode.run_bonuses:
            return []
        pairs = zip(self._melds_before, self.melds, strict=False)
        return [old for old, new in pairs if len(old) >= RUN_LENGTH - 1 and not old.wilds and new.wilds]

    @property
    def dirties_run(self) -> bool:
        return any(meld.run(self.seen.mode) for meld in self.melds_dirtied)

    @property
    def melds_fed(self) -> list[Meld]:
        """The other side's melds that the discard fits, if they will have the chance to take it."""
        if self.discard is None or self.closes or not cards_to_draw(self.seen):
            return []
        return melds_fed(self.discard, self.seen)

    @property
    def feeds_run(self) -> bool:
        """Whether the discard would make a run of one of the other side's melds."""
        return self.discard is not None and makes_run(self.discard, self.melds_fed, self.seen.mode)

    @property
    def discards_wild(self) -> bool:
        return self.discard is not None and self.discard.can_be_wild

    @property
    def discards_fitting_card(self) -> bool:
        """Whether the discard is a plain card that could have gone on one of the side's own melds."""
        fits = any(self.discard in fitting_cards(meld, self.seen.mode) for meld in self.melds)
        return fits and not self.discards_wild

    @property
    def partners_of_discard(self) -> Cards:
        """The plain cards kept that made a pair with a plain discard, or were next to it in its suit.

        Where its twin is kept, its neighbours lose nothing.
        """
        discard = self.discard
        if discard is None or discard.can_be_wild or not cards_to_draw(self.seen):
            return ()
        partners = (card for card in dict.fromkeys(self.kept) if go_together(discard, card, self.seen.mode))
        return tuple(card for card in partners if card.rank == discard.rank or discard not in self.kept)

    @property
    def _melds_before(self) -> tuple[Meld, ...]:
        return self.seen.melds[side_of(self.seen.turn)]

    @property
    def _goes_out(self) -> bool:
        if self.kept or not allows_closing(self.seen.mode):
            return False
        has_played = bool(self.laid or self.discard)
        is_refilled = self.takes_pile and self.seen.pile_size > 1  # The cards under the top are still to come.
        return has_played and not is_refilled


def makes_run(card: Card, melds: Iterable[Meld], mode: Mode) -> bool:
    """Whether the card would turn one of the melds into a run."""
    short = (meld for meld in melds if not meld.run(mode) and card in fitting_cards(meld, mode))
    return any(extend(meld, [card], mode).run(mode) for meld in short)


def go_together(one: Card, other: Card, mode: Mode) -> bool:
    """Whether two plain cards are a pair that could become a set, or neighbours that could become a sequence."""
    if one.can_be_wild or other.can_be_wild or not can_lay((one, other, JOKER), mode):
        return False
    return abs(one.rank - other.rank) in _CLOSE_GAPS


def end_is_near(seen: View) -> bool:
    """Whether the stock is nearly gone, or an opponent who may close is nearly out."""
    mode = seen.mode
    if cards_to_draw(seen) <= _FEW_ROUNDS * seen.players * mode.cards_drawn:
        return True
    them = other_side(side_of(seen.turn))
    may_close = not pot_is_waiting(seen, them) and has_closing_run(seen.melds[them], mode)
    return may_close and min(of_side(seen.hand_sizes, them)) <= _FEW_CARDS
