"""The largest cards at which the whole table is in sight, worked out for each shape of screen.

The answer is a list of CSS classes. `static/css/screens.css` picks the screen's own, so no script is needed.
Lengths are in em, where 1em is the font size of a rank, and `static/css/cards.css` has the same figures.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil, inf
from typing import NamedTuple, Self

from buraco import rules
from buraco.rules.sides import near_then_far
from games.display.melds import tucked_cards


class Shape(NamedTuple):
    """A family of screens, as measured on one of them. The style sheet scales the answer to the others."""

    name: str
    width: int
    """The pixels that are left for cards on the felt."""
    height: int
    """The same, before the hand's rows and any message are taken from it."""
    hand_across: int
    letters_across: int
    """About how much of a message fits on a line."""
    line_height: int
    sizes: Sequence[int]
    """The sizes of rank that the style sheet has classes for, largest first."""
    comfortable: int
    """Melds fold only if their ranks would otherwise be smaller than this."""
    is_wide: bool = False
    """Whether the sides lie next to each other."""


class CardSize(NamedTuple):
    width: float
    height: float


_PHONE_SIZES = (36, 32, 29, 27, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15)
_LARGE_SIZES = (46, 42, 38, 35, 32, 30, 28, 26, 24, 22, 20, 18)
SHAPES = (
    Shape("short", 346, 307, 8, 42, 18, _PHONE_SIZES, 20),  # 360 x 560
    Shape("small", 346, 387, 8, 42, 18, _PHONE_SIZES, 20),  # 360 x 640
    Shape("tall", 376, 455, 8, 46, 18, _PHONE_SIZES, 20),  # 390 x 750
    Shape("tablet", 684, 630, 16, 76, 22, _LARGE_SIZES, 26),  # 768 x 1024
    Shape("low", 800, 264, 11, 100, 18, _PHONE_SIZES, 20, is_wide=True),  # 844 x 390
    Shape("desk", 990, 464, 16, 110, 22, _LARGE_SIZES, 24, is_wide=True),  # 1280 x 720
)
_HAND_SIZES = (6, 8, 11, 12, 16, 22, 24, 32, 33, 40)  # Where some shape changes the hand's rows or columns.
_HAND_ROW = 46  # px
_MESSAGE_PADDING = 12  # px
_LARGE_CARDS = 1.3  # How much sooner the option folds melds.

_OPEN, _FOLDED = CardSize(2.15, 3), CardSize(1.4, 2.5)
_GAP = 0.3
_STEP, _TUCKED_STEP, _WILD_STEP = 1, 0.26, 1.4  # What stays in sight of a covered card.
_PILE_PADDING = 0.4
# On a wide screen, the stock and the pile have a tray between the sides.
_TRAY, _LONG_TRAY = 5.8, 10.8
_LONGEST_SHORT_PILE = 8


@dataclass(frozen=True)
class Crowd:
    """All that has to be in sight."""

    near: Sequence[rules.Meld]
    far: Sequence[rules.Meld]
    pile: int
    hand: int
    messages: Sequence[int]
    """The length of each paragraph above the buttons."""

    @classmethod
    def of(cls, view: rules.View, messages: Iterable[str]) -> Self:
        near, far = (view.melds[side] for side in near_then_far(rules.side_of(view.seat or 0)))
        return cls(near, far, len(view.pile), len(view.hand), [len(text) for text in messages])

    @property
    def has_long_pile(self) -> bool:
        return self.pile > _LONGEST_SHORT_PILE

    @cached_property
    def widths(self) -> dict[CardSize, list[list[float]]]:
        """Of the near side's melds and the far side's, both open and folded."""
        sides = (self.near, self.far)
        return {card: [[_meld_width(meld, card) for meld in melds] for melds in sides] for card in (_OPEN, _FOLDED)}

    @cached_property
    def near_tenths(self) -> int:
        """The near side's share of a wide felt. It is even, unless one side has far more to show."""
        near, far = (sum(len(meld) + 1 for meld in melds) for melds in (self.near, self.far))
        if near > 1.3 * far + 8:
            return 6
        return 4 if far > 1.3 * near + 8 else 5


def fit_classes(crowd: Crowd, *, may_fold: bool = True, large_cards: bool = False) -> str:
    """Such as `hand-12 share-5 short-19 short-fold small-22 small-fold tall-24 tablet-35 low-22 desk-30`."""
    hand = next((size for size in _HAND_SIZES if crowd.hand <= size), _HAND_SIZES[-1])
    classes = [f"hand-{hand}", f"share-{crowd.near_tenths}"]
    if crowd.has_long_pile:
        classes.append("long-pile")
    for shape in SHAPES:
        size = _largest(crowd, shape, _OPEN)
        if not may_fold:
            size = max(size, shape.comfortable)
        elif size < shape.comfortable * (_LARGE_CARDS if large_cards else 1):
            size = _largest(crowd, shape, _FOLDED)
            classes.append(f"{shape.name}-fold")
        classes.append(f"{shape.name}-{size}")
    return " ".join(classes)


def _largest(crowd: Crowd, shape: Shape, card: CardSize) -> int:
    """If no size fits, it is the smallest, and the page scrolls."""
    hand = _HAND_ROW * max(1, ceil(crowd.hand / shape.hand_across))
    lines = [ceil(letters / shape.letters_across) for letters in crowd.messages]
    height = shape.height - hand - sum(_MESSAGE_PADDING + count * shape.line_height for count in lines)
    rows = _rows_side_by_side if shape.is_wide else _rows_stacked
    sides = crowd.widths[card]

    def fits(size: int) -> bool:
        return rows(crowd, sides, shape.width / size, card) * (card.height + _GAP) + _GAP <= height / size

    return shape.sizes[bisect_left(shape.sizes, True, hi=len(shape.sizes) - 1, key=fits)]


def _rows_stacked(crowd: Crowd, sides: list[list[float]], width: float, card: CardSize) -> float:
    near, far = sides
    beside_stock_and_pots = width - 2 * (_OPEN.width + _GAP)
    return _meld_rows(near, width) + _meld_rows(far, width) + _pile_rows(crowd.pile, beside_stock_and_pots, card)


def _rows_side_by_side(crowd: Crowd, sides: list[list[float]], width: float, card: CardSize) -> float:
    near, far = sides
    tray = _LONG_TRAY if crowd.has_long_pile else _TRAY
    room = width - tray - 2 * _GAP
    near_room = room * crowd.near_tenths / 10
    stock_and_pile = 1 + _pile_rows(crowd.pile, tray, card)
    return max(_meld_rows(near, near_room), _meld_rows(far, room - near_room), stock_and_pile)


@lru_cache(4096)
def _meld_width(meld: rules.Meld, card: CardSize) -> float:
    tucked = tucked_cards(meld) if card is _FOLDED else set()
    covered = range(len(meld) - 1)
    steps = (_TUCKED_STEP if place in tucked else _WILD_STEP if place in meld.wilds else _STEP for place in covered)
    return card.width + sum(steps)


def _meld_rows(widths: Sequence[float], room: float) -> float:
    """Wrap as a flex box does. A meld is never split between rows."""
    rows = 1
    used = 0.0
    for width in widths:
        if width > room:
            return inf
        if used + width > room:
            rows += 1
            used = 0
        used += width + _GAP
    return rows


def _pile_rows(cards: int, room: float, card: CardSize) -> int:
    across = int(room - _PILE_PADDING - (card.width - _STEP))
    return max(1, ceil(cards / across))
