"""Finds a way to empty the hand this turn, for the pot or to close."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from buraco.bots.heuristic.gaps import FAR, nearest_gaps
from buraco.bots.heuristic.melding import clean_run_candidate
from buraco.bots.heuristic.situation import Situation, count_wilds, without
from buraco.bots.heuristic.weights import HeuristicWeights
from buraco.rules import Action, Cards, Meld, Move, extend, fitting_cards, has_closing_run, lay, table_points
from buraco.rules.going_out import may_close_on
from buraco.rules.melding import is_forbidden_twin
from buraco.rules.melds import RUN_LENGTH

_Melds = tuple[Meld, ...]

_MOST_POSITIONS = 60
"""Bounds the thinking. The likeliest ways out are tried first, so more would seldom find one."""


class _Way(NamedTuple):
    """A hand and a table that can be reached, with the first move on the way there."""

    first: Move
    hand: Cards
    melds: _Melds


def choose_way_out(situation: Situation, weights: HeuristicWeights) -> Move | None:
    """The next move towards an empty hand, if there is a way that is worth taking."""
    if len(situation.hand) > weights.foresight:
        return None
    if not (situation.our_pot_is_waiting or _closing_run_is_in_reach(situation)):
        return None
    search = _Search(situation)
    if search.is_hopeless():
        return None
    ways = (way for way in islice(search.ways(), _MOST_POSITIONS) if _can_end_turn(way.hand, situation))
    if situation.our_pot_is_waiting:
        return _way_to_the_pot(ways, situation, weights)
    return _way_to_close(ways, situation, weights)


def _closing_run_is_in_reach(situation: Situation) -> bool:
    longest_meld = max(map(len, situation.our_melds), default=0)
    return longest_meld + len(situation.hand) >= RUN_LENGTH


def _can_end_turn(left: Cards, situation: Situation) -> bool:
    return len(left) <= 1 and situation.discardable.issuperset(left)


def _way_to_the_pot(ways: Iterable[_Way], situation: Situation, weights: HeuristicWeights) -> Move | None:
    """The first way that neither discards a wild nor spoils a meld."""
    for way in ways:
        if not count_wilds(way.hand) and not _spoils(way.melds, situation, weights):
            return way.first
    return None


def _way_to_close(ways: Iterable[_Way], situation: Situation, weights: HeuristicWeights) -> Move | None:
    """The way that leaves the most points on the table, if that is enough to close on."""
    mode = situation.mode
    if not mode.close_by_melding:
        ways = (way for way in ways if way.hand)
    ways = (way for way in ways if all(may_close_on(card, mode) for card in way.hand))
    closing = (way for way in ways if has_closing_run(way.melds, mode))
    best = max(closing, key=lambda way: table_points(way.melds, mode), default=None)
    if best is None:
        return None
    if situation.turns_left and situation.lead_on_closing(best.melds) < weights.closing_lead:
        return None
    return best.first


def _spoils(melds: _Melds, situation: Situation, weights: HeuristicWeights) -> bool:
    """Whether getting to these melds cost a run's bonus, or a good start on the clean run that the side needs."""
    candidate = clean_run_candidate(situation)
    for before, after in zip(situation.our_melds, melds, strict=False):
        if after.bonus(situation.mode) < before.bonus(situation.mode):
            return True
        if before is candidate and after.wilds and len(before) >= weights.clean_candidate_length:
            return True
    return False


class _Search:
    """A depth-first search of the melding that is possible this turn, which tries natural cards before wilds."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._mode = situation.mode
        # The hand only shrinks, so every later meld is among those that are legal now.
        self._new_melds = situation.moves(Action.MELD)
        self._seen: set[tuple[Cards, frozenset[Meld]]] = set()

    def is_hopeless(self) -> bool:
        """Whether two or more cards are in no new meld and near no old one."""
        nearest = nearest_gaps(self._situation.our_melds, self._mode)
        usable = {card for card, gap in nearest.items() if gap < FAR}
        usable.update(card for move in self._new_melds for card in move.cards)
        stranded = [card for card in self._situation.hand if not card.can_be_wild and card not in usable]
        return len(stranded) > 1

    def ways(self) -> Iterator[_Way]:
        hand = self._situation.hand
        melds = self._situation.our_melds
        for move in self._moves(hand, melds):
            if move in self._situation.legal:
                yield from self._after(move, _Way(move, hand, melds))

    def _after(self, move: Move, way: _Way) -> Iterator[_Way]:
        """Every new position that can be reached through this move, the deepest first."""
        melds = list(way.melds)
        if move.meld is None:
            melds.append(lay(move.cards, self._mode))
        else:
            melds[move.meld] = extend(melds[move.meld], move.cards, self._mode)
        way = _Way(way.first, without(way.hand, move.cards), tuple(melds))
        position = (way.hand, frozenset(melds))
        if position in self._seen:
            return
        self._seen.add(position)
        for following in self._moves(way.hand, way.melds):
            yield from self._after(following, way)
        yield way

    def _moves(self, hand: Cards, melds: _Melds) -> list[Move]:
        moves = []
        for number, meld in sorted(enumerate(melds), key=lambda entry: _order_of_melds(entry[1])):
            fitting = fitting_cards(meld, self._mode)
            moves += [Move(Action.ADD, (card,), number) for card in dict.fromkeys(hand) if card in fitting]
        moves += [move for move in self._new_melds if _holds(hand, move.cards) and not self._is_twin(move, melds)]
        return sorted(moves, key=_wild_spending)

    def _is_twin(self, move: Move, melds: _Melds) -> bool:
        return not self._mode.twin_sets and is_forbidden_twin(lay(move.cards, self._mode), melds, self._mode)


def _wild_spending(move: Move) -> tuple[int, bool]:
    """A sort key: the fewest wilds first, and a wild that takes two cards with it before one that goes alone."""
    wilds = count_wilds(move.cards)
    return wilds, wilds == len(move.cards)


def _order_of_melds(meld: Meld) -> tuple[bool, int]:
    """A sort key: first a meld that one card would make a run, then the shortest, where a wild does least harm."""
    is_one_short = len(meld) == RUN_LENGTH - 1
    return not is_one_short, len(meld)


def _holds(hand: Cards, cards: Cards) -> bool:
    return all(hand.count(card) >= cards.count(card) for card in cards)
