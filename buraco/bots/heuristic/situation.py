"""What a player takes in at a glance, from nothing but what the bot protocol carries."""

from collections.abc import Iterable
from functools import cached_property

from buraco.bots.heuristic.weights import HeuristicWeights
from buraco.bots.questions import Question
from buraco.rules import (
    Action,
    Card,
    Cards,
    ClosingRun,
    Meld,
    Move,
    by_suit,
    has_closing_run,
    opening_due,
    side_of,
    table_points,
)
from buraco.rules.sides import of_side, other_side
from buraco.rules.views import cards_to_draw, pot_is_waiting

_MEAN_CARD_POINTS = 10


def without(hand: Cards, cards: Iterable[Card]) -> Cards:
    left = list(hand)
    for card in cards:
        left.remove(card)
    return tuple(left)


def count_wilds(cards: Iterable[Card]) -> int:
    return sum(card.can_be_wild for card in cards)


class Situation:
    """A question, seen from the side that is to move."""

    def __init__(self, question: Question) -> None:
        self.view = question.view
        self.history = question.history
        self.legal = question.legal
        self.mode = self.view.mode
        self.us = side_of(self.view.turn)
        self.them = other_side(self.us)
        self.our_melds = self.view.melds[self.us]
        self.their_melds = self.view.melds[self.them]
        self.head_start = question.match.head_start(self.us)
        # Sorted, so that the order in which the cards arrived never breaks a tie.
        self.hand = tuple(sorted(self.view.hand, key=by_suit))

    def moves(self, *actions: Action) -> list[Move]:
        return [move for move in self.legal if move.action in actions]

    @property
    def our_pot_is_waiting(self) -> bool:
        return pot_is_waiting(self.view, self.us)

    @property
    def has_yet_to_open(self) -> bool:
        return opening_due(self.view, self.us) > 0

    @cached_property
    def discardable(self) -> frozenset[Card]:
        """The cards that may be discarded this turn, once any meld that is owed has been made."""
        if self.view.must_meld:
            return frozenset(card for card in self.hand if card is not self.view.barred)
        return frozenset(move.cards[0] for move in self.moves(Action.DISCARD))

    @cached_property
    def lacks_clean_run(self) -> bool:
        """Whether the side still needs a clean run before it may close."""
        return self.mode.closing_run is ClosingRun.CLEAN and not has_closing_run(self.our_melds, self.mode)

    @cached_property
    def turns_left(self) -> int:
        """How many more turns the stock allows this seat, if every player draws and no pot is picked up."""
        cards = cards_to_draw(self.view)
        if self.mode.last_draw_ends_deal:
            cards -= 1  # Whoever draws the last card gets no turn with it.
        return max(0, cards) // (self.view.players * self.mode.cards_drawn)

    def is_in_danger(self, weights: HeuristicWeights) -> bool:
        """Whether the deal may end so soon that cards in hand are a liability."""
        if self.turns_left <= weights.danger_turns:
            return True
        return self._opponents_may_close and min(of_side(self.view.hand_sizes, self.them)) <= weights.danger_cards

    @cached_property
    def _opponents_may_close(self) -> bool:
        return not pot_is_waiting(self.view, self.them) and has_closing_run(self.their_melds, self.mode)

    def lead_on_closing(self, melds: tuple[Meld, ...]) -> int:
        """The side's likely lead if this seat closed with these melds. Unseen cards count as average ones."""
        mode = self.mode
        lead = self.head_start + mode.closing_bonus + table_points(melds, mode) - table_points(self.their_melds, mode)
        hand_sizes = self.view.hand_sizes
        partners_cards = sum(of_side(hand_sizes, self.us)) - hand_sizes[self.view.turn]
        opponents_cards = sum(of_side(hand_sizes, self.them))
        lead += _MEAN_CARD_POINTS * (opponents_cards - partners_cards)
        if not self.view.pot_taken[self.us]:
            lead -= mode.pot_penalty
        if not self.view.pot_taken[self.them]:
            lead += mode.pot_penalty
        return lead
