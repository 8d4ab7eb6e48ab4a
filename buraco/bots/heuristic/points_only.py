"""Rules of thumb for a mode where only cards score, with no runs to build and no closing to race for.

Every turn must discard. Cheap cards are kept for that, dear ones are melded, and wilds wait for the last turn,
when it is clear where they rescue the most points.
"""

from collections import Counter
from enum import IntEnum

from buraco.bots.heuristic.situation import Situation, count_wilds, without
from buraco.bots.heuristic.weights import HeuristicWeights
from buraco.rules import Action, Cards, Move


class _Stage(IntEnum):
    """The order of the last turn's melding. The highest goes first."""

    SECOND_SET = 0
    ADD_PLAIN = 1
    ADD_WILD = 2
    NEW_DIRTY_SET = 3
    NEW_CLEAN_SET = 4


def choose_play(situation: Situation, weights: HeuristicWeights) -> Move:
    melding = situation.moves(Action.MELD, Action.ADD)
    if situation.turns_left:
        move = _meld_before_last_turn(melding, situation, weights)
    else:
        move = _meld_on_last_turn(melding, situation)
    return move or _discard(situation, weights)


def _meld_before_last_turn(moves: list[Move], situation: Situation, weights: HeuristicWeights) -> Move | None:
    def count_cheap(cards: Cards) -> int:
        return len([card for card in cards if situation.mode.value(card) <= weights.cheap_card])

    spare_wilds = max(count_wilds(situation.hand) - weights.wilds_kept, 0)
    cheap_in_hand = count_cheap(situation.hand)

    def is_wanted(move: Move) -> bool:
        rest = without(situation.hand, move.cards)
        leaves_only_wilds = count_wilds(rest) == len(rest)
        if leaves_only_wilds or count_wilds(move.cards) > spare_wilds:
            return False
        # Cheap cards go down only while there are more than enough to discard on every turn that is left.
        cheap_used = count_cheap(move.cards)
        return not cheap_used or cheap_in_hand - cheap_used > situation.turns_left

    def priority(move: Move) -> tuple[int, bool, int]:
        """The fewest wilds first, then additions, then the most points."""
        return -count_wilds(move.cards), move.action is Action.ADD, _plain_points(move, situation)

    return max(filter(is_wanted, moves), key=priority, default=None)


def _meld_on_last_turn(moves: list[Move], situation: Situation) -> Move | None:
    """The next move towards melding all but one card, in an order that leaves a cheap one to discard."""
    on_table = _ranks_on_table(situation)

    def priority(move: Move) -> tuple[_Stage, float]:
        wilds = count_wilds(move.cards)
        if move.action is Action.ADD:
            stage = _Stage.ADD_WILD if wilds else _Stage.ADD_PLAIN
            return stage, situation.mode.value(move.cards[0])
        if move.cards[0].rank in on_table:
            stage = _Stage.SECOND_SET
        elif wilds:
            stage = _Stage.NEW_DIRTY_SET
        else:
            stage = _Stage.NEW_CLEAN_SET
        points_per_wild = _plain_points(move, situation) / max(wilds, 1)
        return stage, points_per_wild

    return max(moves, key=priority, default=None)


def _discard(situation: Situation, weights: HeuristicWeights) -> Move:
    ranks = Counter(card.rank for card in situation.hand)
    on_table = _ranks_on_table(situation)

    def loss(move: Move) -> tuple[bool, float]:
        card = move.cards[0]
        points: float = situation.mode.value(card)
        if not situation.turns_left:
            return False, -points  # Whatever stays in the hand now counts against it, wild or not.
        if ranks[card.rank] == 1 and card.rank not in on_table:
            points *= weights.lone_card_share
        return card.can_be_wild, points

    return min(situation.moves(Action.DISCARD), key=loss, default=situation.legal[0])


def _ranks_on_table(situation: Situation) -> set[int]:
    return {meld.first_natural.rank for meld in situation.our_melds}


def _plain_points(move: Move, situation: Situation) -> int:
    return sum(situation.mode.value(card) for card in move.cards if not card.can_be_wild)
