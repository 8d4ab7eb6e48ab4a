"""Splitting chosen cards into the melds that score most."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import combinations

from buraco.rules.cards import Card, Cards, by_suit
from buraco.rules.melding import as_cards, can_lay, lay
from buraco.rules.melds import RUN_LENGTH, SHORTEST_MELD, Meld
from buraco.rules.modes import Mode
from buraco.rules.shapes import (
    Shape,
    family_size,
    filled,
    first_plain_card,
    fitting,
    shapes_in,
    supply_of,
    unnamed_wilds,
    wilds_left,
)

MOST_STEPS = 2_000_000
"""How many shapes one search may look at. Past that, it answers with the best split that it has found."""
_NATURALS = RUN_LENGTH - 1


def split_into_melds(
    cards: Iterable[Card] | str, mode: Mode, *, top: Card | None = None, on_table: Iterable[Meld] = ()
) -> tuple[Meld, ...]:
    """The best-scoring melds that use every one of the cards, or no melds if that cannot be done.

    `top` is a closed pile's top card, which is used too, in the first meld. `on_table` is the side's melds, which
    matter where it may not have two sets of one rank.
    """
    chosen = as_cards(cards) + ((top,) if top else ())
    if len(chosen) > len(mode.pack):
        return ()
    supply = supply_of(chosen, on_table)
    shapes = _Search(shapes_in(chosen, mode, supply)).best_split(chosen, supply)
    wilds = unnamed_wilds(supply - sum(shape.need for shape in shapes))
    melds = _joined([lay(group, mode) for group in filled(shapes, wilds)], mode)
    melds.sort(key=lambda meld: (top not in meld.cards, by_suit(meld.first_natural)))
    return tuple(melds)


class _OutOfStepsError(Exception):
    pass


class _Search:
    """The cards score the same however they are split, so only runs matter.

    It tries each choice of runs that could beat the best so far, and asks whether short melds can use up the rest.
    """

    def __init__(self, shapes: list[Shape]) -> None:
        self._shapes = sorted(shapes, key=lambda shape: (-shape.bonus, shape.wilds, -shape.size))
        self._short_by_first_card: dict[Card | None, list[Shape]] = defaultdict(list)
        for shape in self._shapes:
            # A longer sequence is two short ones end to end.
            if isinstance(shape.family, int) or shape.size < 2 * SHORTEST_MELD:
                self._short_by_first_card[first_plain_card(shape.need)].append(shape)
        self._used_up_by: dict[int, tuple[Shape, ...] | None] = {}
        self._steps = 0
        self._best: tuple[Shape, ...] = ()
        self._best_bonus = -1

    def best_split(self, cards: Cards, supply: int) -> tuple[Shape, ...]:
        usable = {card for shape in self._shapes for card in shape.cards}
        if all(card in usable or card.can_be_wild for card in cards):
            with suppress(_OutOfStepsError):
                self._choose_runs((), [shape for shape in self._shapes if shape.bonus], supply, len(cards))
        return self._best

    def _choose_runs(self, chosen: tuple[Shape, ...], runs: list[Shape], supply: int, size: int) -> None:
        bonus = sum(run.bonus for run in chosen)
        if bonus + _bonus_ceiling(runs, supply, size) <= self._best_bonus:
            return
        rest = self._use_up(supply)
        if rest is None:
            return
        if bonus > self._best_bonus:
            self._best, self._best_bonus = chosen + rest, bonus
        for index, run in enumerate(runs):
            if bonus + run.bonus * (size // RUN_LENGTH) <= self._best_bonus:
                return
            left = supply - run.need
            self._choose_runs((*chosen, run), self._fitting(runs[index:], left), left, size - run.size)

    def _use_up(self, supply: int) -> tuple[Shape, ...] | None:
        """Any shapes that use the whole supply, or None if there are none."""
        if supply in self._used_up_by:
            return self._used_up_by[supply]
        card = first_plain_card(supply)
        if card is None and not wilds_left(supply):
            return ()
        found = None
        for shape in self._fitting(self._short_by_first_card[card], supply):
            rest = self._use_up(supply - shape.need)
            if rest is not None:
                found = (shape, *rest)
                break
        self._used_up_by[supply] = found
        return found

    def _fitting(self, shapes: list[Shape], supply: int) -> list[Shape]:
        self._steps += len(shapes) + 1
        if self._steps > MOST_STEPS:
            raise _OutOfStepsError
        return fitting(shapes, supply)


def _bonus_ceiling(runs: list[Shape], supply: int, size: int) -> int:
    """No choice among the runs, which are sorted best first, earns more than this."""
    best: dict[str | int, int] = {}
    for run in runs:
        best.setdefault(run.family, run.bonus)
    # A run has all but one of its cards from its own suit or rank.
    bonuses = [bonus for family, bonus in best.items() for _run in range(family_size(supply, family) // _NATURALS)]
    return sum(sorted(bonuses, reverse=True)[: size // RUN_LENGTH])


def _joined(melds: list[Meld], mode: Mode) -> list[Meld]:
    """The same cards in fewer melds, wherever joining two costs nothing."""
    for one, other in combinations(melds, 2):
        cards = one.cards + other.cards
        if one.is_set == other.is_set and can_lay(cards, mode):
            joined = lay(cards, mode)
            if joined.bonus(mode) >= one.bonus(mode) + other.bonus(mode):
                rest = melds.copy()
                rest.remove(one)
                rest.remove(other)
                return _joined([*rest, joined], mode)
    return melds
