"""A deal's score, item by item."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any, Self

from buraco.rules.cards import Cards, by_suit, format_cards, parse_cards
from buraco.rules.deal import Deal, Ending
from buraco.rules.melds import Meld
from buraco.rules.modes import Mode, NoPot, Run, UnusedPot
from buraco.rules.sides import SIDES, seats_of


@dataclass(frozen=True, slots=True, kw_only=True)
class SideScore:
    """One side's column of the score sheet. Penalties are negative."""

    melded: int
    runs: tuple[tuple[Run, int], ...]
    """Each run with its bonus."""
    closing: int
    held: int
    held_cards: Cards
    """The cards that `held` counts, which leaves out an unused pot."""
    no_pot: int
    unused_pot: int

    @property
    def total(self) -> int:
        bonuses = sum(bonus for _run, bonus in self.runs)
        return self.melded + bonuses + self.closing + self.held + self.no_pot + self.unused_pot

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"held_cards": format_cards(self.held_cards)}

    @classmethod
    def from_json(cls, values: Mapping[str, Any]) -> Self:
        runs = tuple((Run(run), bonus) for run, bonus in values["runs"])
        return cls(**{**values, "runs": runs, "held_cards": parse_cards(values["held_cards"])})


def score_sheet(deal: Deal) -> tuple[SideScore, ...]:
    """Each side's itemised score, were the deal settled as it stands. It reveals the hands."""
    return tuple(_score_side(deal, side) for side in SIDES)


def scores(deal: Deal) -> tuple[int, ...]:
    """Each side's total, were the deal settled as it stands."""
    return tuple(side.total for side in score_sheet(deal))


def table_points(melds: Iterable[Meld], mode: Mode) -> int:
    """What a side's melds are worth, which is all that may be shown while a deal goes on."""
    return sum(meld.points(mode) for meld in melds)


def _score_side(deal: Deal, side: int) -> SideScore:
    mode = deal.mode
    melds = deal.melds[side]
    seats = set(seats_of(side, deal.players))
    runs = [meld.run(mode) for meld in melds]
    has_closed = deal.ended is Ending.CLOSED and deal.side == side
    held = sorted((card for seat in seats - deal.pot_unused for card in deal.hands[seat]), key=by_suit)
    return SideScore(
        melded=sum(meld.card_points(mode) for meld in melds),
        runs=tuple((run, mode.bonus(run)) for run in runs if run),
        closing=mode.closing_bonus if has_closed else 0,
        held=-sum(map(mode.value, held)),
        held_cards=tuple(held),
        no_pot=-_cost_of_no_pot(deal, side),
        unused_pot=-_cost_of_unused_pot(deal, seats & deal.pot_unused),
    )


def _cost_of_no_pot(deal: Deal, side: int) -> int:
    is_waived = deal.mode.no_pot is NoPot.UNLESS_NEITHER and not any(deal.pot_taken)
    return 0 if deal.pot_taken[side] or is_waived else deal.mode.pot_penalty


def _cost_of_unused_pot(deal: Deal, holders: set[int]) -> int:
    if deal.mode.unused_pot is UnusedPot.CARDS:
        return sum(deal.mode.value(card) for seat in holders for card in deal.hands[seat])
    return deal.mode.pot_penalty if holders else 0
