"""Internal. Whether a meld or an addition is worth making now."""

from math import inf

from buraco.bots.heuristic.gaps import FAR, grown, nearest_gaps
from buraco.bots.heuristic.situation import Situation, count_wilds, without
from buraco.bots.heuristic.weights import HeuristicWeights
from buraco.rules import Action, Cards, Meld, Move, extend, has_closing_run, lay
from buraco.rules.cards import TWO, card_at
from buraco.rules.melds import RUN_LENGTH

_NATURAL_ADDITION_GAIN = 20.0
_GAIN_PER_BONUS_POINT = 0.05
_GAIN_PER_CARD = 0.1
_CLEAN_GAIN = 0.5
_UNCLOGGING_GAIN = 15.0
_CLEANABLE_FROM = 6
"""In a sequence that starts higher than this, the suit's own 2 has little chance of sliding home."""
_FEWEST_KEPT = 2
"""Going any lower is going out, which is weighed as a whole."""


def choose_meld(situation: Situation, weights: HeuristicWeights) -> Move | None:
    """The best meld or addition short of going out, if any is worth making."""
    best, best_gain = None, 0.0
    for move in situation.moves(Action.MELD, Action.ADD):
        rest = without(situation.hand, move.cards)
        if len(rest) < _FEWEST_KEPT:
            continue
        gain = meld_gain(move.cards, move.meld, rest, situation, weights)
        if gain > best_gain and not _wastes_a_wild(move, rest, situation):
            best, best_gain = move, gain
    return best


def meld_gain(cards: Cards, number: int | None, rest: Cards, situation: Situation, weights: HeuristicWeights) -> float:
    """The gain from laying the cards, or adding them to meld `number`, with `rest` left in hand."""
    mode = situation.mode
    before = None if number is None else situation.ours[number]
    after = lay(cards, mode) if before is None else extend(before, cards, mode)
    reached = grown(after, rest, mode)
    bonus_gained = reached.bonus(mode) - (before.bonus(mode) if before else 0)
    if bonus_gained < 0:
        return -inf

    # Of two good moves, the one that builds the longer and cleaner meld goes first.
    gain = _GAIN_PER_CARD * len(reached) + _CLEAN_GAIN * (not reached.wilds)
    gain += weights.follower_gain * (len(reached) - len(after))
    dirties = len(reached.wilds) > (len(before.wilds) if before else 0)
    if dirties:
        gain += _wild_gain(before, reached, rest, situation, weights)
    elif after.is_set and after.first_natural.rank == TWO and len(reached) < RUN_LENGTH:
        gain -= weights.wild_cost * len(cards)
    else:
        gain += _GAIN_PER_BONUS_POINT * bonus_gained + (_NATURAL_ADDITION_GAIN if before else 0)
    if before is None:
        gain -= _new_meld_cost(reached, len(rest) + len(after) - len(reached), situation, weights)
    if situation.is_in_danger(weights):
        gain += weights.danger_gain
    # On the last turn every card counts double: melded, and not held.
    return gain if situation.turns_left else gain + bonus_gained + 2 * sum(map(mode.value, cards)) + weights.wild_cost


def _wild_gain(
    before: Meld | None, reached: Meld, rest: Cards, situation: Situation, weights: HeuristicWeights
) -> float:
    gain = weights.spare_wild_gain * count_wilds(rest) - weights.wild_cost
    if len(reached) >= RUN_LENGTH:
        gain += weights.run_gain
        if has_closing_run((reached,), situation.mode) and not has_closing_run(situation.ours, situation.mode):
            gain += weights.closing_run_gain
    if _is_clogged_with_wilds(situation.hand):
        gain += _UNCLOGGING_GAIN
    if before is None:
        gain -= weights.wild_meld_cost
    if _may_turn_clean(reached):
        gain += weights.own_two_gain
    elif before and before is clean_run_candidate(situation):
        gain -= weights.clean_candidate_cost
    return gain


def _new_meld_cost(meld: Meld, cards_left: int, situation: Situation, weights: HeuristicWeights) -> float:
    mode = situation.mode
    cost = weights.set_cost if meld.is_set else weights.sequence_cost
    nearest = nearest_gaps(situation.ours, mode)
    gap = min((nearest.get(card, FAR) for card in meld.cards if not card.can_be_wild), default=FAR)
    if gap < FAR and len(meld) < RUN_LENGTH:
        cost += weights.split_cost / max(gap, 1)
    may_go_out = situation.pot_is_waiting(situation.side) or has_closing_run((*situation.ours, meld), mode)
    if cards_left <= weights.reserve and not may_go_out:
        cost += weights.reserve_cost
    return cost


def clean_run_candidate(situation: Situation) -> Meld | None:
    """The longest clean meld of a side that still needs a clean run."""
    if not situation.lacks_clean_run:
        return None
    return max((meld for meld in situation.ours if not meld.wilds), key=len, default=None)


def _may_turn_clean(meld: Meld) -> bool:
    if meld.low is None or meld.low > _CLEANABLE_FROM:
        return False
    own_two = card_at(TWO, meld.first_natural.suit)
    return count_wilds(meld.cards) == 1 and own_two in meld.cards


def _is_clogged_with_wilds(hand: Cards) -> bool:
    """Whether holding on would soon mean discarding a wild, or a card that could be melded."""
    wilds = count_wilds(hand)
    return wilds > 1 and len(hand) - wilds <= 1


def _wastes_a_wild(move: Move, rest: Cards, situation: Situation) -> bool:
    """Whether the move leaves only wilds to discard, without completing a run that would pay for one."""
    if count_wilds(move.cards) == len(move.cards):
        return False
    completes_run = move.meld is not None and len(situation.ours[move.meld]) == RUN_LENGTH - 1
    return not completes_run and all(card.can_be_wild for card in rest if card in situation.discardable)
