"""Internal. What anyone who watched a deal can work out from its moves."""

from collections import Counter
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from buraco.bots.questions import History
from buraco.rules import (
    Action,
    Card,
    Cards,
    EventKind,
    IllegalMoveError,
    Meld,
    Mode,
    Move,
    StockEnd,
    View,
    extend,
    lay,
    side_of,
)
from buraco.rules.sides import SIDES


class PotEvent(NamedTuple):
    kind: EventKind
    move: int
    """The index in the history of the move that brought it about."""
    seat: int


class DealMemory:
    """Follows a history from the start of a deal. That of a set position starts in the middle: see `explains`."""

    def __init__(self, mode: Mode, players: int, history: History, up_card: Card | None = None) -> None:
        self.pile: list[Card] = [up_card] if up_card else []
        """The pile's cards, less an up card that is not known. No move names that card."""
        self.pile_size = int(mode.up_card)
        self.last_taken: list[Card] = []
        """The pile as it was when it was last taken."""
        self.last_taken_size = 0
        self.shown: list[Counter[Card]] = [Counter() for _seat in range(players)]
        """The cards that each seat took from the pile and has not played since."""
        self.turns_had = [0] * players
        """How many turns each seat has finished since it was dealt its hand or picked up its pot."""
        self.passed: list[set[Card]] = [set() for _seat in range(players)]
        """The cards that each seat has discarded in those turns, or left on top of the pile."""
        self.idle_takes = 0
        self.pot_events: list[PotEvent] = []
        self.melds: list[list[Meld]] = [[] for _side in SIDES]
        self._mode = mode
        self._hand_sizes = [mode.hand_size] * players
        self._pots_left = mode.pots
        self._pot_taken = [False for _side in SIDES]
        self._stock_size = len(mode.pack) - mode.hand_size * (players + mode.pots) - self.pile_size
        for index, (seat, move) in enumerate(history):
            self._watch(seat, move)
            self._watch_pots(index, seat, move)

    def explains(self, seen: View) -> bool:
        """Whether the history leads to this view, and so is that of the whole deal."""
        return (
            tuple(self._hand_sizes) == seen.hand_sizes
            and self._stock_size == seen.stock_size
            and self.pile_size == seen.pile_size
            and tuple(map(tuple, self.melds)) == seen.melds
        )

    def _watch(self, seat: int, move: Move) -> None:
        match move.action:
            case Action.DRAW:
                self._hand_sizes[seat] += self._mode.cards_drawn
                self._stock_size -= self._mode.cards_drawn
                self.idle_takes = 0
                self.passed[seat].update(self.pile[-1:])
            case Action.TAKE:
                self._take_pile(seat)
            case Action.TAKE_MELD | Action.TAKE_ADD:
                top = self.pile[-1:]
                self._take_pile(seat)
                self._meld(seat, (*top, *move.cards), move.meld)
            case Action.MELD | Action.ADD:
                self._meld(seat, move.cards, move.meld)
            case Action.DISCARD:
                self._remove_from_hand(seat, move.cards)
                self.pile += move.cards
                self.pile_size += 1
                self.passed[seat].update(move.cards)
                self.turns_had[seat] += 1
        for cards in move.more_melds:
            self._meld(seat, cards, None)

    def _take_pile(self, seat: int) -> None:
        self._hand_sizes[seat] += self.pile_size
        self.shown[seat].update(self.pile)
        self.last_taken, self.last_taken_size = self.pile, self.pile_size
        self.pile, self.pile_size = [], 0
        self.idle_takes += 1

    def _remove_from_hand(self, seat: int, cards: Cards) -> None:
        self._hand_sizes[seat] -= len(cards)
        for card in cards:
            if self.shown[seat].get(card):
                self.shown[seat][card] -= 1

    def _meld(self, seat: int, cards: Cards, number: int | None) -> None:
        if not cards:
            return
        self._remove_from_hand(seat, cards)
        self.idle_takes = 0
        melds = self.melds[side_of(seat)]
        # A history that starts in the middle may name a meld that it never saw laid.
        with suppress(IllegalMoveError, IndexError):
            if number is None:
                melds.append(lay(cards, self._mode))
            else:
                melds[number] = extend(melds[number], cards, self._mode)

    def _watch_pots(self, index: int, seat: int, move: Move) -> None:
        side = side_of(seat)
        if self._pots_left and not self._hand_sizes[seat] and not self._pot_taken[side]:
            self._pots_left -= 1
            self._pot_taken[side] = True
            self._hand_sizes[seat] = self._mode.hand_size
            self.turns_had[seat] = 0
            self.passed[seat].clear()
            self.pot_events.append(PotEvent(EventKind.PICKED_UP_POT, index, seat))
        may_refill = self._pots_left and self._mode.stock_end is StockEnd.REFILL
        if may_refill and not self._stock_size and move.action is Action.DISCARD:
            self._pots_left -= 1
            self._stock_size = self._mode.hand_size
            self.pot_events.append(PotEvent(EventKind.POT_BECAME_STOCK, index, seat))


def remember(seen: View, history: History, moves: int | None = None, up_card: Card | None = None) -> DealMemory:
    """The memory of a history, or of its first `moves`. It is cached and shared, so it must not be changed."""
    return _cached_memory(seen.mode, seen.players, tuple(history[:moves]), up_card or _melded_up_card(seen, history))


def _melded_up_card(seen: View, history: History) -> Card | None:
    """The up card of a closed pile, if the deal's first move melded it: the card in that meld which no move names."""
    if not seen.mode.up_card or not history or history[0][1].action is not Action.TAKE_MELD:
        return None
    side = side_of(history[0][0])
    unnamed = Counter(card for meld in seen.melds[side][:1] for card in meld.cards)
    unnamed.subtract(history[0][1].cards)
    for (_before, previous), (seat, move) in pairwise(history):
        if side_of(seat) == side and move.meld == 0:
            top = previous.cards if move.action is Action.TAKE_ADD else ()
            unnamed.subtract((*top, *move.cards))
    return next(unnamed.elements(), None)


_cached_memory = lru_cache(16)(DealMemory)
