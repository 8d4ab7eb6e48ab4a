"""Internal. Finds a way to empty the hand this turn, for the pot or to close."""

from collections.abc import Iterator
from itertools import islice

from buraco.bots.laying import last_hope
from buraco.bots.prospects import FAR, nearest_gaps
from buraco.bots.situation import Situation, count_wilds, without
from buraco.bots.styles import Style
from buraco.rules import Action, Cards, Meld, Move, extend, fitting_cards, has_closing_run, lay
from buraco.rules.melds import RUN_LENGTH

_Melds = tuple[Meld, ...]

_MOST_POSITIONS = 60
"""Bounds the thinking. The likeliest ways out are tried first, so more would seldom find one."""
_WORTH_KEEPING_CLEAN = RUN_LENGTH - 2


def choose_way_out(situation: Situation, style: Style) -> Move | None:
    """The next move towards an empty hand, if there is a way that is worth taking."""
    if not (situation.pot_is_waiting(situation.side) or _closing_run_is_in_reach(situation)):
        return None
    search = _Search(situation)
    if search.is_hopeless():
        return None
    for first, hand, melds in islice(search.positions(), _MOST_POSITIONS):
        if len(hand) <= 1 and _is_worth_it(hand, melds, situation, style):
            return first
    return None


def _closing_run_is_in_reach(situation: Situation) -> bool:
    return len(situation.hand) + max(map(len, situation.ours), default=0) >= RUN_LENGTH


def _is_worth_it(last_card: Cards, melds: _Melds, situation: Situation, style: Style) -> bool:
    mode = situation.mode
    if not situation.discardable.issuperset(last_card) and len(situation.hand) > 1:
        return False
    if situation.pot_is_waiting(situation.side):
        return not count_wilds(last_card) and not _spoils(melds, situation)
    if not has_closing_run(melds, mode) or not (last_card or mode.close_by_melding):
        return False
    return situation.lead_on_closing(melds) >= style.closing_lead or not situation.turns_left


def _spoils(melds: _Melds, situation: Situation) -> bool:
    """Whether getting here cost a run's bonus, or a good start on the clean run that the side needs."""
    mode, hope = situation.mode, last_hope(situation)
    return any(
        after.bonus(mode) < before.bonus(mode)
        or (before is hope and after.wilds and len(before) >= _WORTH_KEEPING_CLEAN)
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

    def positions(self) -> Iterator[tuple[Move, Cards, _Melds]]:
        """Each hand and table that can be reached, with the first move on the way there."""
        start = self._situation.hand, self._situation.ours
        for move, hand, melds in self._steps(*start):
            if move in self._situation.legal:
                for position in self._from(hand, melds):
                    yield move, *position

    def _from(self, hand: Cards, melds: _Melds) -> Iterator[tuple[Cards, _Melds]]:
        if (key := (hand, frozenset(melds))) in self._seen:
            return
        self._seen.add(key)
        for _move, next_hand, next_melds in self._steps(hand, melds):
            yield from self._from(next_hand, next_melds)
        yield hand, melds

    def _steps(self, hand: Cards, melds: _Melds) -> Iterator[tuple[Move, Cards, _Melds]]:
        mode = self._mode
        moves = [
            Move(Action.ADD, (card,), number)
            for number, meld in sorted(enumerate(melds), key=lambda entry: _place_in_queue(entry[1]))
            for fitting in [fitting_cards(meld, mode)]
            for card in dict.fromkeys(hand)
            if card in fitting
        ]
        moves += [move for move in self._new_melds if _holds(hand, move.cards)]
        for move in sorted(
            moves, key=lambda move: (count_wilds(move.cards), move.meld is not None and move.cards[0].can_be_wild)
        ):
            if move.meld is None:
                after = (*melds, lay(move.cards, mode))
            else:
                after = (*melds[: move.meld], extend(melds[move.meld], move.cards, mode), *melds[move.meld + 1 :])
            yield move, without(hand, move.cards), after


def _place_in_queue(meld: Meld) -> tuple[bool, bool, int]:
    """A card does most good where it completes a run, and a wild does least harm on a short meld."""
    return len(meld) != RUN_LENGTH - 1, len(meld) >= RUN_LENGTH, len(meld)


def _holds(hand: Cards, cards: Cards) -> bool:
    return all(hand.count(card) >= cards.count(card) for card in cards)
