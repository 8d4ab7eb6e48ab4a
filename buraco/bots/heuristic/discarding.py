"""What each card is worth to a hand, and so which one to discard."""

from collections import Counter

from buraco.bots.heuristic.gaps import FAR, gaps, nearest_gaps, neighbours
from buraco.bots.heuristic.situation import Situation
from buraco.bots.heuristic.weights import HeuristicWeights
from buraco.rules import Action, Card, Cards, Move
from buraco.rules.melds import RUN_LENGTH

VALUE_OF_A_FIT = 6.0
"""The value of a card that goes straight on one of the side's melds."""

_VALUE_BY_GAP = (VALUE_OF_A_FIT, 3.0, 1.0, 0.0)
_NEIGHBOUR_VALUE_BY_DISTANCE = {1: 2.0, 2: 1.0}
_THREAT_BY_GAP = (1.0, 0.3, 0.1, 0.0)
_NEARLY_A_RUN = RUN_LENGTH - 2
_NEARLY_A_RUN_FACTOR = 1.5
_COST_PER_POINT = 0.01
_COST_PER_POINT_IN_DANGER = 0.2


def keep_values(hand: Cards, situation: Situation, weights: HeuristicWeights) -> dict[Card, float]:
    """The value of keeping each card, given the rest of this hand and the side's melds."""
    copies = Counter(hand)
    ranks = Counter(card.rank for card in hand)
    nearest = nearest_gaps(situation.our_melds, situation.mode)

    def value_of(card: Card) -> float:
        if card.can_be_wild:
            return weights.wild_value
        value = _VALUE_BY_GAP[nearest.get(card, FAR)]
        for distance, neighbour_value in _NEIGHBOUR_VALUE_BY_DISTANCE.items():
            for neighbour in neighbours(card, distance):
                if neighbour in copies:
                    value += neighbour_value
        if situation.mode.allows_set(card.rank):
            value += weights.pair_value * (ranks[card.rank] - 1)
        if copies[card] > 1:
            value -= weights.twin_cost
        return value

    return {card: value_of(card) for card in copies}


def threat(card: Card, situation: Situation) -> float:
    """How much the card would help the opponents' melds: 1 where it goes straight on, and more near a run."""
    worst = 0.0
    for meld in situation.their_melds:
        to_meld = _THREAT_BY_GAP[gaps(meld, situation.mode).get(card, FAR)]
        if len(meld) >= _NEARLY_A_RUN:
            to_meld *= _NEARLY_A_RUN_FACTOR
        worst = max(worst, to_meld)
    return worst


def choose_discard(situation: Situation, weights: HeuristicWeights) -> Move:
    values = keep_values(situation.hand, situation, weights)
    cost_per_point = _COST_PER_POINT_IN_DANGER if situation.is_in_danger(weights) else _COST_PER_POINT

    def loss(move: Move) -> tuple[bool, float]:
        """A sort key by which any plain card goes before any wild."""
        card = move.cards[0]
        # Cards in hand promise nothing once the seat has had its last turn.
        promise = values[card] if situation.turns_left else 0
        feeding = weights.feeding_cost * threat(card, situation)
        return card.can_be_wild, promise + feeding - cost_per_point * situation.mode.value(card)

    # With no legal discard, the last card must be melded.
    return min(situation.moves(Action.DISCARD), key=loss, default=situation.legal[0])
