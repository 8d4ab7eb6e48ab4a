"""Moves and their notation."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from buraco.i18n import gettext as _
from buraco.rules.cards import Card, Cards, parse_cards, words
from buraco.rules.errors import NotationError, quote
from buraco.rules.melds import Meld

LONGEST_MOVE = 1000
"""In characters; far more than naming every card in the pack takes."""
PLUS = "+"
"""Stands between the melds of a move that lays several."""
_MOST_DIGITS = 3


class Action(StrEnum):
    DRAW = "draw"
    TAKE = "take"
    TAKE_MELD = "take meld"
    TAKE_ADD = "take add"
    MELD = "meld"
    ADD = "add"
    DISCARD = "discard"

    @property
    def begins_turn(self) -> bool:
        return self not in _AFTER_THE_DRAW

    @property
    def names_meld(self) -> bool:
        return self in (Action.ADD, Action.TAKE_ADD)


_AFTER_THE_DRAW = frozenset({Action.MELD, Action.ADD, Action.DISCARD})


@dataclass(frozen=True, slots=True)
class Move:
    """One action of a turn. `str(move)` is its notation, which `parse_move` reads back."""

    action: Action
    cards: Cards = ()
    """The cards played from the hand. Where several melds are laid, those of the first."""
    meld: int | None = None
    """Which of the side's melds is added to."""
    more_melds: tuple[Cards, ...] = ()
    """The cards of each new meld after the first."""

    @classmethod
    def laying(cls, melds: Sequence[Meld], top: Card | None = None) -> "Move":
        """The move that lays these melds. With `top`, it takes a closed pile whose top card is in the first."""
        first, *others = (meld.cards for meld in melds)
        if top is None:
            return cls(Action.MELD, first, more_melds=tuple(others))
        index = first.index(top)
        return cls(Action.TAKE_MELD, first[:index] + first[index + 1 :], more_melds=tuple(others))

    @property
    def groups(self) -> tuple[Cards, ...]:
        """The cards played from the hand, meld by meld."""
        return (self.cards, *self.more_melds)

    @property
    def all_cards(self) -> Cards:
        """Every card played from the hand."""
        return sum(self.more_melds, self.cards)

    def __post_init__(self) -> None:
        if not self._is_well_formed():
            raise _not_a_move(str(self))

    def __str__(self) -> str:
        number = () if self.meld is None else (str(self.meld),)
        more = (word for group in self.more_melds for word in (PLUS, *group))
        return " ".join((self.action, *number, *self.cards, *more))

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def _is_well_formed(self) -> bool:
        if self.action.names_meld != (self.meld is not None):
            return False
        if self.more_melds:
            return self.action in (Action.MELD, Action.TAKE_MELD) and all(self.groups)
        match self.action:
            case Action.DRAW | Action.TAKE:
                return not self.cards
            case Action.DISCARD:
                return len(self.cards) == 1
            case Action.ADD:
                return bool(self.cards)
            case _:
                return True


def parse_move(text: str) -> Move:
    """Read a move such as `add 1 8s 9s`, in any letter case. Raises `NotationError`."""
    if len(text) > LONGEST_MOVE:
        raise _not_a_move(text)
    return _parse(text)


@lru_cache(4096)
def _parse(text: str) -> Move:
    first, *others = text.split(PLUS)
    parts = words(first)
    is_longer_take = len(parts) > 1 and parts[0].lower() == Action.TAKE
    verb_length = 2 if is_longer_take else 1
    try:
        action = Action(" ".join(parts[:verb_length]).lower())
    except ValueError:
        raise _not_a_move(text) from None
    rest = parts[verb_length:]
    meld = None
    if action.names_meld:
        number = rest.pop(0) if rest else ""
        if not number.isdecimal() or len(number) > _MOST_DIGITS:
            raise _not_a_move(text)
        meld = int(number)
    return Move(action, tuple(map(Card, rest)), meld, tuple(map(parse_cards, others)))


def _not_a_move(text: str) -> NotationError:
    examples = "draw; take; take meld 5s 6s; take add 1; meld 5s 6s 7s; add 1 8s; discard Kd"
    message = _("%(text)s is not a move. Moves look like these: %(examples)s.")
    return NotationError(message % {"text": quote(text), "examples": examples})
