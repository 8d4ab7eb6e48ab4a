"""The seven modes. A mode is data: nothing branches on its name, and house rules only change its fields."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Any

from buraco.i18n import gettext as _
from buraco.i18n import gettext_noop
from buraco.rules.cards import JOKER, PACK, RANKS, TWO, Card, Cards
from buraco.rules.errors import NotationError, quote


class Pile(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    NEVER_TAKEN = "never-taken"
    OPEN_MELD = "open-meld"
    """Open, but its taker must put a card down before discarding."""


class StockEnd(StrEnum):
    """What happens as the stock runs out."""

    REFILL = "refill"
    STOP = "stop"
    TWO_LEFT = "two-left"

    @property
    def cards_never_drawn(self) -> int:
        return 2 if self is StockEnd.TWO_LEFT else 0


class NoPot(StrEnum):
    """When a side pays for not having picked up a pot."""

    ALWAYS = "always"
    UNLESS_NEITHER = "unless-neither"


class UnusedPot(StrEnum):
    """What a pot costs that was picked up and never played."""

    PENALTY = "penalty"
    CARDS = "cards"


class ClosingRun(StrEnum):
    """The run that a side needs in order to close."""

    ANY = "any"
    CLEAN = "clean"


class Run(StrEnum):
    """The kinds of meld that earn a bonus."""

    DIRTY = "dirty"
    HALF_CLEAN = "half-clean"
    CLEAN = "clean"
    ROYAL = "royal"
    ACE_TO_ACE = "ace-to-ace"

    @property
    def label(self) -> str:
        return {
            Run.DIRTY: _("Dirty"),
            Run.HALF_CLEAN: _("Half-clean"),
            Run.CLEAN: _("Clean"),
            Run.ROYAL: _("Royal"),
            Run.ACE_TO_ACE: _("Ace to ace"),
        }[self]


@dataclass(frozen=True, kw_only=True)
class Mode:
    """The rules that differ from one way of playing to another."""

    key: str
    title: str = field(compare=False)
    """The name in English; `name` translates it."""
    jokers: int
    pile: Pile
    sets: bool
    sets_of_twos: bool
    closing_run: ClosingRun | None
    """None where nobody closes, and an empty hand ends nothing."""
    close_by_melding: bool
    card_values: tuple[int, ...]
    """Indexed by `Card.rank`: the joker, then ace to king."""
    run_bonuses: tuple[tuple[Run, int], ...]
    """A run that is not listed does not exist in this mode."""
    sequences: bool = True
    most_wilds: int = 1
    table_sizes: tuple[int, ...] = (2, 4)
    hand_size: int = 11
    pots: int = 2
    cards_drawn: int = 1
    last_draw_ends_deal: bool = False
    closing_bonus: int = 100
    pot_penalty: int = 100
    ranks_without_sets: str = ""
    """The ranks that `sets` leaves out, as in "JQK". `set_ranks` gives those that remain."""
    twin_sets: bool = True
    close_on_wild: bool = True
    up_card: bool = False
    stock_end: StockEnd = StockEnd.REFILL
    no_pot: NoPot = NoPot.ALWAYS
    unused_pot: UnusedPot = UnusedPot.PENALTY
    opening: int = 0
    """What a vulnerable side's first melds must be worth."""

    def __post_init__(self) -> None:
        if not self.sets:
            object.__setattr__(self, "ranks_without_sets", "")  # So that the same rules make equal modes.

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        # Modes key the meld caches, and hashing every field each time would cost more than the look-up saves.
        return hash(tuple(getattr(self, name) for name in _COMPARED_FIELDS))

    def __getstate__(self) -> dict[str, Any]:
        # Text hashes differently in each process, so the remembered hash must not travel with a pickle.
        return {name: value for name, value in vars(self).items() if name != "_hash"}

    def __repr__(self) -> str:
        return f"<Mode {self.key}>" if self.is_plain else f"<Mode {self.key}, changed>"

    @property
    def is_plain(self) -> bool:
        """Whether it is one of the seven modes, with no rule changed."""
        plain = MODES.get(self.key)
        return self is plain or self == plain

    def fields_unlike(self, other: "Mode") -> list[str]:
        """The names of the fields in which two modes' rules differ."""
        return [name for name in _COMPARED_FIELDS if getattr(self, name) != getattr(other, name)]

    @property
    def name(self) -> str:
        return _(self.title)

    @property
    def pack(self) -> Cards:
        """Every card in play, unshuffled."""
        return PACK * 2 + (JOKER,) * self.jokers

    @property
    def set_ranks(self) -> str:
        """The ranks that may form sets, as in "A3"."""
        return "".join(letter for rank, letter in enumerate(RANKS, 1) if self.allows_set(rank))

    def allows_set(self, rank: int) -> bool:
        """Whether cards of this `Card.rank` may form a set."""
        if rank == TWO:
            return self.sets_of_twos
        return self.sets and RANKS[rank - 1] not in self.ranks_without_sets

    def value(self, card: Card) -> int:
        return self.card_values[card.rank]

    def bonus(self, run: Run | None) -> int:
        for kind, points in self.run_bonuses:
            if kind is run:
                return points
        return 0

    def has_run(self, run: Run) -> bool:
        return any(kind is run for kind, _points in self.run_bonuses)

    def to_json(self) -> dict[str, Any]:
        """Every field, less the house rules that are not in force."""
        unset = {name for name in _HOUSE_RULE_FIELDS if getattr(self, name) == getattr(Mode, name)}
        return {name: value for name, value in asdict(self).items() if name not in unset}

    @classmethod
    def from_json(cls, values: Mapping[str, Any]) -> "Mode":
        """Rebuild a mode from stored values, so that a game keeps the rules it began with."""
        typed = {
            "pile": Pile(values["pile"]),
            "closing_run": ClosingRun(values["closing_run"]) if values["closing_run"] else None,
            "card_values": tuple(values["card_values"]),
            "run_bonuses": tuple((Run(run), points) for run, points in values["run_bonuses"]),
            "table_sizes": tuple(values["table_sizes"]),
            "stock_end": StockEnd(values.get("stock_end", cls.stock_end)),
            "no_pot": NoPot(values.get("no_pot", cls.no_pot)),
            "unused_pot": UnusedPot(values.get("unused_pot", cls.unused_pot)),
        }
        return shared(cls(**{**values, **typed}))


_COMPARED_FIELDS = tuple(item.name for item in fields(Mode) if item.compare)
_HOUSE_RULE_FIELDS = _COMPARED_FIELDS[_COMPARED_FIELDS.index("ranks_without_sets") :]
"""The fields from here on are stored only where they differ from their defaults."""


def shared(mode: Mode) -> Mode:
    """An equal mode that is already in use, if any. The caches keyed by a mode find the very same object fastest."""
    return MODES[mode.key] if mode.is_plain else _first_seen(mode, mode.title)


@lru_cache(256)
def _first_seen(mode: Mode, _title: str) -> Mode:
    return mode


def allows_closing(mode: Mode) -> bool:
    """Whether a player can end the deal by going out. If not, play goes on with an empty hand."""
    return mode.closing_run is not None


def only_cards_score(mode: Mode) -> bool:
    """Whether the cards' own values are all there is to play for, with no runs to build and no closing to race for."""
    return not mode.run_bonuses and not allows_closing(mode)


def classic_values(*, two: int, joker: int) -> tuple[int, ...]:
    ace = 15
    three_to_seven = [5] * 5
    eight_to_king = [10] * 6
    return (joker, ace, two, *three_to_seven, *eight_to_king)


_DIRTY = (Run.DIRTY, 100)
_CLEAN = (Run.CLEAN, 200)
_ROYAL = (Run.ROYAL, 500)

_OPEN = Mode(
    key="open",
    title=gettext_noop("Open"),
    jokers=0,
    pile=Pile.OPEN,
    sets=False,
    sets_of_twos=False,
    closing_run=ClosingRun.CLEAN,
    close_by_melding=True,
    card_values=classic_values(two=10, joker=20),
    run_bonuses=(_DIRTY, _CLEAN, _ROYAL, (Run.ACE_TO_ACE, 1000)),
)
_OPEN_DIRTY = replace(
    _OPEN,
    key="open-dirty",
    title=gettext_noop("Open dirty"),
    jokers=4,
    sets=True,
    closing_run=ClosingRun.ANY,
    close_by_melding=False,
    card_values=classic_values(two=20, joker=30),
    run_bonuses=(_DIRTY, _CLEAN, _ROYAL),
)
_CLOSED = replace(
    _OPEN, key="closed", title=gettext_noop("Closed"), jokers=4, pile=Pile.CLOSED, sets=True, sets_of_twos=True
)
_CLOSED_WTCC = replace(_CLOSED, key="closed-wtcc", title=gettext_noop("Closed WTCC"), sets=False, sets_of_twos=False)
_CLOSED_DIRTY = replace(_CLOSED, key="closed-dirty", title=gettext_noop("Closed dirty"), closing_run=ClosingRun.ANY)
_BURRACO = replace(
    _OPEN_DIRTY,
    key="burraco",
    title=gettext_noop("Burraco"),
    run_bonuses=(_DIRTY, (Run.HALF_CLEAN, 150), _CLEAN, _ROYAL),
)
_QUICK = Mode(
    key="quick",
    title=gettext_noop("Quick"),
    jokers=4,
    pile=Pile.NEVER_TAKEN,
    sets=True,
    sets_of_twos=False,
    closing_run=None,
    close_by_melding=False,
    card_values=(30, 15, 20, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10),
    run_bonuses=(),
    sequences=False,
    most_wilds=2,
    table_sizes=(2,),
    pots=0,
    cards_drawn=2,
    last_draw_ends_deal=True,
    closing_bonus=0,
    pot_penalty=0,
)

MODES: Mapping[str, Mode] = MappingProxyType(
    {mode.key: mode for mode in (_OPEN, _OPEN_DIRTY, _CLOSED, _CLOSED_WTCC, _CLOSED_DIRTY, _BURRACO, _QUICK)}
)


def parse_mode(text: str) -> Mode:
    """Find a mode by its key or its English name, in any letter case."""
    key = "-".join(text.lower().replace("_", " ").split())
    if key not in MODES:
        message = _("%(text)s is not a mode. The modes are %(modes)s.")
        raise NotationError(message % {"text": quote(text), "modes": ", ".join(MODES)})
    return MODES[key]
