"""Splitting chosen cards into the melds that score most."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import combinations

from buraco.rules.cards import Card, Cards, by_suit
from buraco.rules.melding import as_cards, can_lay, lay
from buraco.rules.melds import RUN_LENGTH, SHORTEST_MELD, Meld
from buraco.rules.modes import Mode, Run
from buraco.rules.shapes import (
    Catalogue,
    Shape,
    family_size,
    filled,
    fitting,
    is_used_up,
    shapes_in,
    supply_of,
    unnamed_wilds,
)

MOST_STEPS = 50_000
"""How many positions one search may look at. Past that, it answers with the best split that it has found."""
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
    shapes = _Search(chosen, mode, supply).best_split()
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

    def __init__(self, cards: Cards, mode: Mode, supply: int) -> None:
        self._size = len(cards)
        self._supply = supply
        shapes = sorted(shapes_in(cards, mode, supply), key=lambda shape: (-shape.bonus, shape.wilds, -shape.size))
        # A long meld that can be cut in two for no loss is left out, and `_joined` puts it together again.
        self._runs = [shape for shape in shapes if _is_whole_run(shape, mode)]
        self._short = Catalogue([shape for shape in shapes if _is_whole_meld(shape, mode)], supply)
        self._used_up_by: dict[int, tuple[Shape, ...] | None] = {}
        self._steps = 0
        self._best: tuple[Shape, ...] = ()
        self._best_bonus = -1

    def best_split(self) -> tuple[Shape, ...]:
        with suppress(_OutOfStepsError):
            self._choose_runs((), self._runs, self._supply, self._size)
        return self._best

    def _choose_runs(self, chosen: tuple[Shape, ...], runs: list[Shape], supply: int, size: int) -> None:
        self._step()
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
            self._choose_runs((*chosen, run), fitting(runs[index:], left), left, size - run.size)

    def _use_up(self, supply: int) -> tuple[Shape, ...] | None:
        """Any shapes that use the whole supply, or None if there are none."""
        if is_used_up(supply):
            return ()
        if supply in self._used_up_by:
            return self._used_up_by[supply]
        self._step()
        found = None
        for shape in self._short.narrowest_choice(supply):
            rest = self._use_up(supply - shape.need)
            if rest is not None:
                found = (shape, *rest)
                break
        self._used_up_by[supply] = found
        return found

    def _step(self) -> None:
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise _OutOfStepsError


def _is_whole_meld(shape: Shape, mode: Mode) -> bool:
    """Whether it cannot be laid as two melds."""
    is_only_set = isinstance(shape.family, int) and not mode.twin_sets
    return is_only_set or shape.size < 2 * SHORTEST_MELD


def _is_whole_run(shape: Shape, mode: Mode) -> bool:
    """Whether it earns a bonus that it could not earn as two melds."""
    if shape.size < RUN_LENGTH + SHORTEST_MELD:
        return shape.bonus > 0
    return shape.bonus > mode.bonus(Run.CLEAN)


def _bonus_ceiling(runs: list[Shape], supply: int, size: int) -> int:
    """No choice among the runs, which are sorted best first, earns more than this."""
    by_family: dict[str | int, list[Shape]] = defaultdict(list)
    for run in runs:
        by_family[run.family].append(run)
    bonuses = []
    for family, (best, *others) in by_family.items():
        # A run has all but one of its cards from its own suit or rank.
        most_runs = family_size(supply, family) // _NATURALS
        bonuses += [best.bonus] + [_second_best([best, *others], supply)] * (most_runs - 1)
    return sum(sorted(bonuses, reverse=True)[: size // RUN_LENGTH])


def _second_best(runs: list[Shape], supply: int) -> int:
    """The most that the lesser of two runs can earn, when both are laid."""
    return next((run.bonus for count, run in enumerate(runs, 1) if fitting(runs[:count], supply - run.need)), 0)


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
