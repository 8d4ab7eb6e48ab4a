"""Internal. Finds a way to empty the hand this turn, for the pot or to close."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from buraco.bots.heuristic.gaps import FAR, nearest_gaps
from buraco.bots.heuristic.melding import clean_run_candidate
from buraco.bots.heuristic.situation import Situation, count_wilds, without
from buraco.bots.heuristic.weights import HeuristicWeights
from buraco.rules import Action, Cards, Meld, Move, extend, fitting_cards, has_closing_run, lay, table_points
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
    if not (situation.pot_is_waiting(situation.side) or _closing_run_is_in_reach(situation)):
        return None
    search = _Search(situation)
    if search.is_hopeless():
        return None
    ways = (way for way in islice(search.ways(), _MOST_POSITIONS) if _can_end_turn(way.hand, situation))
    choose = _for_the_pot if situation.pot_is_waiting(situation.side) else _to_close
    return choose(ways, situation, weights)


def _closing_run_is_in_reach(situation: Situation) -> bool:
    return len(situation.hand) + max(map(len, situation.ours), default=0) >= RUN_LENGTH


def _can_end_turn(left: Cards, situation: Situation) -> bool:
    return len(left) <= 1 and situation.discardable.issuperset(left)


def _for_the_pot(ways: Iterable[_Way], situation: Situation, weights: HeuristicWeights) -> Move | None:
    good = (way for way in ways if not count_wilds(way.hand) and not _spoils(way.melds, situation, weights))
    return next((way.first for way in good), None)


def _to_close(ways: Iterable[_Way], situation: Situation, weights: HeuristicWeights) -> Move | None:
    mode = situation.mode
    closing = (way for way in ways if has_closing_run(way.melds, mode) and (way.hand or mode.close_by_melding))
    best = max(closing, key=lambda way: table_points(way.melds, mode), default=None)
    if best is None or (situation.turns_left and situation.lead_on_closing(best.melds) < weights.closing_lead):
        return None
    return best.first


def _spoils(melds: _Melds, situation: Situation, weights: HeuristicWeights) -> bool:
    """Whether getting here cost a run's bonus, or a good start on the clean run that the side needs."""
    mode, hope = situation.mode, clean_run_candidate(situation)
    return any(
        after.bonus(mode) < before.bonus(mode)
        or (before is hope and after.wilds and len(before) >= weights.clean_candidate_length)
        for before, after in zip(situation.ours, melds, strict=False)
    )


class _Search:
    """Depth first, natural cards before wilds."""

    def __init__(self, situation: Situation) -> None:
        self._situation, self._mode = situation, situation.mode
        # The hand only shrinks, so every later meld is among those that are legal now.
        self._new_melds = situation.moves(Action.MELD)
        self._seen: set[tuple[Cards, frozenset[Meld]]] = set()

    def is_hopeless(self) -> bool:
        """Whether two or more cards are in no new meld and near no old one."""
        hand, nearest = self._situation.hand, nearest_gaps(self._situation.ours, self._mode)
        meldable = {card for move in self._new_melds for card in move.cards}
        return sum(not (card.can_be_wild or card in meldable or nearest.get(card, FAR) < FAR) for card in hand) > 1

    def ways(self) -> Iterator[_Way]:
        hand, melds = self._situation.hand, self._situation.ours
        for move in self._moves(hand, melds):
            if move in self._situation.legal:
                yield from self._after(move, _Way(move, hand, melds))

    def _after(self, move: Move, way: _Way) -> Iterator[_Way]:
        melds = list(way.melds)
        if move.meld is None:
            melds.append(lay(move.cards, self._mode))
        else:
            melds[move.meld] = extend(melds[move.meld], move.cards, self._mode)
        way = _Way(way.first, without(way.hand, move.cards), tuple(melds))
        if (key := (way.hand, frozenset(melds))) not in self._seen:
            self._seen.add(key)
            for following in self._moves(way.hand, way.melds):
                yield from self._after(following, way)
            yield way

    def _moves(self, hand: Cards, melds: _Melds) -> list[Move]:
        moves = []
        for number, meld in sorted(enumerate(melds), key=lambda entry: _place_in_queue(entry[1])):
            fitting = fitting_cards(meld, self._mode)
            moves += [Move(Action.ADD, (card,), number) for card in dict.fromkeys(hand) if card in fitting]
        moves += [move for move in self._new_melds if _holds(hand, move.cards)]
        return sorted(moves, key=_extravagance)


def _extravagance(move: Move) -> tuple[int, bool]:
    """A wild that takes two cards with it is better spent than one that goes alone."""
    wilds = count_wilds(move.cards)
    return wilds, wilds == len(move.cards)


def _place_in_queue(meld: Meld) -> tuple[bool, bool, int]:
    """A card does most good where it completes a run, and a wild does least harm on a short meld."""
    return len(meld) != RUN_LENGTH - 1, len(meld) >= RUN_LENGTH, len(meld)


def _holds(hand: Cards, cards: Cards) -> bool:
    return all(hand.count(card) >= cards.count(card) for card in cards)
