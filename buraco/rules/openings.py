"""A vulnerable side's first melds, which must be worth a minimum."""

from collections.abc import Iterable, Iterator
from itertools import permutations
from typing import Protocol

from buraco.rules.cards import TWO, Card, Cards
from buraco.rules.melding import lay
from buraco.rules.melds import Meld
from buraco.rules.modes import Mode
from buraco.rules.moves import Move
from buraco.rules.shapes import Shape, copies_left, filled, fitting, shapes_in, supply_of, unnamed_wilds, wilds_left


class _Table(Protocol):
    @property
    def mode(self) -> Mode: ...
    @property
    def vulnerable(self) -> tuple[bool, ...]: ...
    @property
    def melds(self) -> tuple[tuple[Meld, ...], ...] | list[tuple[Meld, ...]]: ...


def opening_due(table: _Table, side: int) -> int:
    """What the side's next melds must be worth, in a `Deal` or a `View`. It is 0 unless the side has yet to open."""
    return table.mode.opening if table.vulnerable[side] and not table.melds[side] else 0


def card_points(cards: Iterable[Card], mode: Mode) -> int:
    """What the cards are worth, which is all that counts towards an opening."""
    return sum(map(mode.value, cards))


def possible_openings(hand: Cards, mode: Mode, top: Card | None = None) -> Iterator[Move]:
    """Moves whose melds are worth the mode's minimum, with the fewest wilds first. Each takes `top`, if it is given.

    None goes on past the meld that reaches the minimum. One that nearly empties the hand may yet be illegal.
    """
    cards = hand + ((top,) if top else ())
    supply = supply_of(cards)
    shapes = shapes_in(cards, mode, supply)
    shapes.sort(key=lambda shape: (shape.family == TWO, shape.wilds, -card_points(shape.cards, mode)))
    leading = _holding(shapes, top, supply) if top else None
    for most_wilds in range(wilds_left(supply) + 1):
        search = _Search(mode, most_wilds)
        for groups in search.complete((), shapes, supply, leading):
            yield Move.laying([lay(group, mode) for group in groups], top)


def _holding(shapes: list[Shape], top: Card, supply: int) -> list[Shape]:
    """The shapes that the top card can be part of."""
    holding = [shape for shape in shapes if top in shape.cards]
    if top.can_be_wild:
        holding += fitting([shape.with_wild(top) for shape in shapes if shape.wilds], supply)
    return holding


class _Search:
    """Finds the openings that need exactly `wilds` unnamed wilds."""

    def __init__(self, mode: Mode, wilds: int) -> None:
        self._mode = mode
        self._wilds = wilds

    def complete(
        self, chosen: tuple[Shape, ...], shapes: list[Shape], supply: int, leading: list[Shape] | None = None
    ) -> Iterator[list[Cards]]:
        """Each way to reach the minimum by adding to `chosen`. The next shape is one of `leading`, if given."""
        mode = self._mode
        needed = sum(shape.wilds for shape in chosen)
        missing = mode.opening - sum(card_points(shape.cards, mode) for shape in chosen)
        wilds = sorted(unnamed_wilds(supply), key=mode.value, reverse=True)
        if card_points(wilds[:needed], mode) >= missing:
            if needed == self._wilds:
                orders = _distinct(permutations(wilds, needed))
                yield from (filled(chosen, order) for order in orders if card_points(order, mode) >= missing)
            return
        shapes = [shape for shape in fitting(shapes, supply) if needed + shape.wilds <= self._wilds]
        usable = {card for shape in (*shapes, *(leading or ())) for card in shape.cards}
        at_most = sum(mode.value(card) * copies_left(supply, card) for card in usable)
        if at_most + card_points(wilds[: self._wilds], mode) < missing:
            return
        for index, shape in enumerate(shapes if leading is None else leading):
            if needed + shape.wilds <= self._wilds:
                later = shapes[index:] if leading is None else shapes
                yield from self.complete((*chosen, shape), later, supply - shape.need)


def _distinct(orders: Iterable[Cards]) -> Iterator[Cards]:
    seen = set()
    for order in orders:
        if order not in seen:
            seen.add(order)
            yield order
