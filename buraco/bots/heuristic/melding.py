"""Whether a meld or an addition is worth making now."""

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
"""In a sequence that starts higher than this, the suit's own 2 has little chance of turning natural."""
_FEWEST_KEPT = 2
"""Going any lower is going out, which is weighed as a whole."""


def choose_meld(situation: Situation, weights: HeuristicWeights) -> Move | None:
    """The best meld or addition short of going out, if any is worth making."""
    best = None
    best_gain = 0.0
    for move in situation.moves(Action.MELD, Action.ADD):
        rest = without(situation.hand, move.cards)
        if len(rest) < _FEWEST_KEPT:
            continue
        gain = meld_gain(move.cards, move.meld, rest, situation, weights)
        if gain > best_gain and not _wastes_a_wild(move, rest, situation):
            best = move
            best_gain = gain
    return best


def choose_opening(situation: Situation) -> Move | None:
    """The listed opening that spends the fewest wilds. A side that has not opened can do nothing else."""
    return min(situation.moves(Action.MELD), key=lambda move: count_wilds(move.all_cards), default=None)


def choose_owed_meld(situation: Situation, weights: HeuristicWeights) -> Move:
    """The least harmful meld or addition, where taking the pile has made one compulsory."""

    def gain(move: Move) -> float:
        return meld_gain(move.cards, move.meld, without(situation.hand, move.cards), situation, weights)

    return max(situation.moves(Action.MELD, Action.ADD), key=gain)


def meld_gain(cards: Cards, number: int | None, rest: Cards, situation: Situation, weights: HeuristicWeights) -> float:
    """The gain from laying the cards, or adding them to meld `number`, with `rest` left in hand."""
    mode = situation.mode
    if number is None:
        before = None
        after = lay(cards, mode)
    else:
        before = situation.our_melds[number]
        after = extend(before, cards, mode)
    # The move is judged by the meld that it reaches once the cards that then fit have followed it.
    reached = grown(after, rest, mode)
    followers = len(reached) - len(after)
    bonus_before = before.bonus(mode) if before else 0
    wilds_before = len(before.wilds) if before else 0
    bonus_gained = reached.bonus(mode) - bonus_before
    if bonus_gained < 0:
        return -inf

    # Of two good moves, the one that builds the longer and cleaner meld goes first.
    gain = _GAIN_PER_CARD * len(reached)
    if not reached.wilds:
        gain += _CLEAN_GAIN
    gain += weights.follower_gain * followers
    is_set_of_twos = after.is_set and after.first_natural.rank == TWO
    if len(reached.wilds) > wilds_before:
        gain += _wild_gain(before, reached, rest, situation, weights)
    elif is_set_of_twos and len(reached) < RUN_LENGTH:
        gain -= weights.wild_cost * len(cards)
    else:
        for_adding = _NATURAL_ADDITION_GAIN if before else 0
        gain += _GAIN_PER_BONUS_POINT * bonus_gained + for_adding
    if before is None:
        gain -= _new_meld_cost(reached, len(rest) - followers, situation, weights)
    if situation.is_in_danger(weights):
        gain += weights.danger_gain
    if situation.turns_left:
        return gain
    # On the last turn only points matter, and a wild has no later use. Each card counts twice: melded, and not held.
    points = sum(map(mode.value, cards))
    return gain + bonus_gained + 2 * points + weights.wild_cost


def _wild_gain(
    before: Meld | None, reached: Meld, rest: Cards, situation: Situation, weights: HeuristicWeights
) -> float:
    """The gain from spending a wild to turn the meld `before`, if any, into `reached`."""
    gain = weights.spare_wild_gain * count_wilds(rest) - weights.wild_cost
    if len(reached) >= RUN_LENGTH:
        gain += weights.run_gain
        needs_run = not has_closing_run(situation.our_melds, situation.mode)
        if needs_run and has_closing_run((reached,), situation.mode):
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
    nearest = nearest_gaps(situation.our_melds, mode)
    gap = min((nearest.get(card, FAR) for card in meld.cards if not card.can_be_wild), default=FAR)
    if gap < FAR and len(meld) < RUN_LENGTH:
        cost += weights.split_cost / max(gap, 1)
    may_go_out = situation.our_pot_is_waiting or has_closing_run((*situation.our_melds, meld), mode)
    if cards_left <= weights.reserve and not may_go_out:
        cost += weights.reserve_cost
    return cost


def clean_run_candidate(situation: Situation) -> Meld | None:
    """The longest clean meld of a side that still needs a clean run."""
    if not situation.lacks_clean_run:
        return None
    return max((meld for meld in situation.our_melds if not meld.wilds), key=len, default=None)


def _may_turn_clean(meld: Meld) -> bool:
    """Whether the meld is a low sequence whose only wild is its suit's own 2."""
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
    completes_run = move.meld is not None and len(situation.our_melds[move.meld]) == RUN_LENGTH - 1
    if completes_run:
        return False
    return all(card.can_be_wild for card in rest if card in situation.discardable)
