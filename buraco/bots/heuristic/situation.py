"""Internal. What a player takes in at a glance, from nothing but what the bot protocol carries."""

from collections.abc import Iterable
from functools import cached_property

from buraco.bots.heuristic.weights import HeuristicWeights
from buraco.bots.questions import Question
from buraco.rules import Action, Card, Cards, ClosingRun, Meld, Move, by_suit, has_closing_run, side_of, table_points

_MEAN_CARD_POINTS = 10


def without(hand: Cards, cards: Iterable[Card]) -> Cards:
    left = list(hand)
    for card in cards:
        left.remove(card)
    return tuple(left)


def count_wilds(cards: Iterable[Card]) -> int:
    return sum(card.can_be_wild for card in cards)


class Situation:
    def __init__(self, question: Question) -> None:
        self.view, self.history, self.legal = question.view, question.history, question.legal
        self.mode = self.view.mode
        self.side = side_of(self.view.turn)
        self.head_start = question.match.head_start(self.side)
        # Sorted, so that the order in which the cards arrived never breaks a tie.
        self.hand = tuple(sorted(self.view.hand, key=by_suit))
        self.ours, self.theirs = self.view.melds[self.side], self.view.melds[1 - self.side]

    def moves(self, *actions: Action) -> list[Move]:
        return [move for move in self.legal if move.action in actions]

    def pot_is_waiting(self, side: int) -> bool:
        return self.view.pots_left > 0 and not self.view.pot_taken[side]

    @cached_property
    def discardable(self) -> frozenset[Card]:
        return frozenset(move.cards[0] for move in self.moves(Action.DISCARD))

    @cached_property
    def lacks_clean_run(self) -> bool:
        """Whether the side still needs a clean run before it may close."""
        return self.mode.closing_run is ClosingRun.CLEAN and not has_closing_run(self.ours, self.mode)

    @cached_property
    def turns_left(self) -> int:
        """How many more turns the stock allows this seat, if every player draws and no pot is picked up."""
        cards = self.view.stock_size + self.view.pots_left * self.mode.hand_size
        return max(0, cards - self.mode.last_draw_ends_deal) // (self.view.players * self.mode.cards_drawn)

    def is_in_danger(self, weights: HeuristicWeights) -> bool:
        """Whether the deal may end so soon that cards in hand are a liability."""
        return self.turns_left <= weights.danger_turns or (
            min(self.view.hand_sizes[1 - self.side :: 2]) <= weights.danger_cards and self._opponents_may_close
        )

    @cached_property
    def _opponents_may_close(self) -> bool:
        return not self.pot_is_waiting(1 - self.side) and has_closing_run(self.theirs, self.mode)

    def lead_on_closing(self, melds: tuple[Meld, ...]) -> int:
        """The side's likely lead if this seat closed with these melds. Unseen cards count as average ones."""
        mode, sizes, pot_taken = self.mode, self.view.hand_sizes, self.view.pot_taken
        partners_cards = sum(sizes[self.side :: 2]) - sizes[self.view.turn]
        held = (sum(sizes[1 - self.side :: 2]) - partners_cards) * _MEAN_CARD_POINTS
        pots = (pot_taken[self.side] - pot_taken[1 - self.side]) * mode.pot_penalty
        table = table_points(melds, mode) - table_points(self.theirs, mode)
        return self.head_start + table + mode.closing_bonus + held + pots
