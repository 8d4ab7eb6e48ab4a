"""Internal. What anyone who watched a deal can work out from its moves."""

from collections import Counter
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from buraco.bots.questions import History
from buraco.rules import Action, Card, EventKind, IllegalMoveError, Meld, Mode, Move, View, extend, lay, side_of


class PotEvent(NamedTuple):
    kind: EventKind
    move: int
    """The index in the history of the move that brought it about."""
    seat: int


class DealMemory:
    """The history of a set position starts in the middle, and `explains` tells such a one from a whole one."""

    def __init__(self, mode: Mode, players: int, history: History) -> None:
        self._mode = mode
        self.pile: list[Card] = []
        self.last_taken: list[Card] = []
        self.shown: list[Counter[Card]] = [Counter() for _seat in range(players)]
        """The cards that each seat took from the pile and has not played since."""
        self.has_had_turn = [False] * players
        """With the hand that it now holds."""
        self.idle_takes = 0
        self.pot_events: list[PotEvent] = []
        self.melds: tuple[list[Meld], ...] = ([], [])
        self._hand_sizes = [mode.hand_size] * players
        self._pots_left, self._pot_taken = mode.pots, [False, False]
        self._stock_size = len(mode.pack) - mode.hand_size * (players + mode.pots)
        for index, (seat, move) in enumerate(history):
            self._watch(seat, move)
            self._watch_pots(index, seat, move)

    def explains(self, seen: View) -> bool:
        counts = tuple(self._hand_sizes), self._stock_size, len(self.pile), tuple(map(tuple, self.melds))
        return counts == (seen.hand_sizes, seen.stock_size, seen.pile_size, seen.melds)

    def _watch(self, seat: int, move: Move) -> None:
        cards = move.cards
        if move.action is Action.DRAW:
            self._hand_sizes[seat] += self._mode.cards_drawn
            self._stock_size -= self._mode.cards_drawn
            self.idle_takes = 0
        elif move.action.begins_turn:
            if move.action is not Action.TAKE:
                cards = (*self.pile[-1:], *cards)
            self._hand_sizes[seat] += len(self.pile)
            self.shown[seat].update(self.pile)
            self.last_taken, self.pile = self.pile, []
            self.idle_takes += 1
        self._hand_sizes[seat] -= len(cards)
        for card in cards:
            if self.shown[seat].get(card):
                self.shown[seat][card] -= 1
        if move.action is Action.DISCARD:
            self.pile += cards
            self.has_had_turn[seat] = True
        elif cards:
            self.idle_takes = 0
            melds = self.melds[side_of(seat)]
            with suppress(IllegalMoveError, IndexError):
                if move.meld is None:
                    melds.append(lay(cards, self._mode))
                else:
                    melds[move.meld] = extend(melds[move.meld], cards, self._mode)

    def _watch_pots(self, index: int, seat: int, move: Move) -> None:
        if self._pots_left and not self._hand_sizes[seat] and not self._pot_taken[side_of(seat)]:
            self._pots_left -= 1
            self._pot_taken[side_of(seat)], self.has_had_turn[seat] = True, False
            self._hand_sizes[seat] = self._mode.hand_size
            self.pot_events.append(PotEvent(EventKind.PICKED_UP_POT, index, seat))
        if self._pots_left and not self._stock_size and move.action is Action.DISCARD:
            self._pots_left -= 1
            self._stock_size = self._mode.hand_size
            self.pot_events.append(PotEvent(EventKind.POT_BECAME_STOCK, index, seat))


def remember(seen: View, history: History) -> DealMemory:
    """The result is shared, so it is only to be read."""
    return _remember(seen.mode, seen.players, tuple(history))


_remember = lru_cache(16)(DealMemory)
