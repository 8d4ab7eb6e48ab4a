"""Internal. What each card is worth to a hand, and so which one to discard."""

from collections import Counter

from buraco.bots.heuristic.gaps import FAR, gaps, nearest_gaps, neighbours
from buraco.bots.heuristic.situation import Situation
from buraco.bots.heuristic.weights import HeuristicWeights
from buraco.rules import Action, Card, Cards, Move
from buraco.rules.melds import RUN_LENGTH

WORTH_OF_A_FIT = 6.0
"""Of a card that goes straight on one of the side's melds."""

_WORTH_BY_GAP = (WORTH_OF_A_FIT, 3.0, 1.0, 0.0)
_WORTH_BY_STEPS = ((1, 2.0), (2, 1.0))
_THREAT_BY_GAP = (1.0, 0.3, 0.1, 0.0)
_NEARLY_A_RUN = RUN_LENGTH - 2
_NEARLY_A_RUN_FACTOR = 1.5
_COST_PER_POINT, _COST_PER_POINT_IN_DANGER = 0.01, 0.2


def keep_values(hand: Cards, situation: Situation, weights: HeuristicWeights) -> dict[Card, float]:
    """How much each card promises, beside the rest of this hand and the side's melds."""
    mode, copies, ranks = situation.mode, Counter(hand), Counter(card.rank for card in hand)
    nearest = nearest_gaps(situation.ours, mode)

    def worth(card: Card) -> float:
        if card.can_be_wild:
            return weights.wild_worth
        on_table = _WORTH_BY_GAP[nearest.get(card, FAR)]
        in_sequence = sum(
            points for steps, points in _WORTH_BY_STEPS for other in neighbours(card, steps) if other in copies
        )
        in_set = weights.pair_worth * (ranks[card.rank] - 1) if mode.sets else 0
        return on_table + in_sequence + in_set - weights.twin_cost * (copies[card] > 1)

    return {card: worth(card) for card in copies}


def threat(card: Card, situation: Situation) -> float:
    """How much the card would help the opponents' melds: 1 where it goes straight on, and more near a run."""
    return max(
        (
            _THREAT_BY_GAP[gaps(meld, situation.mode).get(card, FAR)]
            * (_NEARLY_A_RUN_FACTOR if len(meld) >= _NEARLY_A_RUN else 1)
            for meld in situation.theirs
        ),
        default=0,
    )


def choose_discard(situation: Situation, weights: HeuristicWeights) -> Move:
    worth = keep_values(situation.hand, situation, weights)
    cost_per_point = _COST_PER_POINT_IN_DANGER if situation.is_in_danger(weights) else _COST_PER_POINT

    def loss(move: Move) -> tuple[bool, float]:
        card = move.cards[0]
        # Cards in hand promise nothing once the seat has had its last turn.
        promise = worth[card] if situation.turns_left else 0
        feeding = weights.feeding_cost * threat(card, situation)
        return card.can_be_wild, promise + feeding - cost_per_point * situation.mode.value(card)

    # A last card that cannot be discarded can be melded.
    return min(situation.moves(Action.DISCARD), key=loss, default=situation.legal[0])
