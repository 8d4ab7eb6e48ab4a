"""Internal. Rules of thumb for a mode where nobody closes or takes the pile, so that only card values count.

Every turn must discard. Cheap cards are kept for that, dear ones are melded, and wilds wait for the last turn,
when they show where they rescue the most points.
"""

from collections import Counter

from buraco.bots.heuristic.situation import Situation, count_wilds, without
from buraco.bots.heuristic.weights import HeuristicWeights
from buraco.rules import Action, Move


def choose_play(situation: Situation, weights: HeuristicWeights) -> Move:
    lays = situation.moves(Action.MELD, Action.ADD)
    lay = _lay_early(lays, situation, weights) if situation.turns_left else _lay_last(lays, situation)
    return lay or _discard(situation, weights)


def _lay_early(lays: list[Move], situation: Situation, weights: HeuristicWeights) -> Move | None:
    value = situation.mode.value
    cheap_cards = sum(value(card) <= weights.cheap_card for card in situation.hand)
    spare_wilds = count_wilds(situation.hand) - weights.wilds_kept

    def is_wanted(move: Move) -> bool:
        rest = without(situation.hand, move.cards)
        if count_wilds(rest) == len(rest) or count_wilds(move.cards) > max(spare_wilds, 0):
            return False
        cheap = sum(value(card) <= weights.cheap_card for card in move.cards)
        return not cheap or cheap_cards - cheap > situation.turns_left

    return max(filter(is_wanted, lays), key=lambda move: _urgency(move, situation), default=None)


def _urgency(move: Move, situation: Situation) -> tuple[int, bool, int]:
    return -count_wilds(move.cards), move.action is Action.ADD, _plain_points(move, situation)


def _lay_last(lays: list[Move], situation: Situation) -> Move | None:
    """Plain additions come last and dearest first, so that the card left to discard is a cheap one."""
    on_table = {meld.first_natural.rank for meld in situation.ours}

    def order(move: Move) -> tuple[bool, bool, bool, float]:
        wilds, points = count_wilds(move.cards), _plain_points(move, situation)
        if move.action is Action.ADD:
            return False, wilds > 0, True, situation.mode.value(move.cards[0])
        rescues = move.cards[0].rank not in on_table
        return rescues, rescues and not wilds, False, points / max(wilds, 1)

    return max(lays, key=order, default=None)


def _discard(situation: Situation, weights: HeuristicWeights) -> Move:
    value, ranks = situation.mode.value, Counter(card.rank for card in situation.hand)
    on_table = {meld.first_natural.rank for meld in situation.ours}

    def loss(move: Move) -> tuple[bool, float]:
        card = move.cards[0]
        if not situation.turns_left:
            return False, -value(card)
        is_alone = ranks[card.rank] == 1 and card.rank not in on_table
        return card.can_be_wild, value(card) * (weights.lone_card_share if is_alone else 1)

    return min(situation.moves(Action.DISCARD), key=loss, default=situation.legal[0])


def _plain_points(move: Move, situation: Situation) -> int:
    return sum(situation.mode.value(card) for card in move.cards if not card.can_be_wild)
