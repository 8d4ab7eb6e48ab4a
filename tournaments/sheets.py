"""The figures of a match played with real cards, and which figures cannot be."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from math import ceil
from typing import Any, Self

from django.utils.translation import gettext as _

from buraco import rules
from buraco.rules.melds import RUN_LENGTH
from buraco.rules.sides import SIDES
from common.errors import RefusedError
from games.display.numbers import points

_LONGER_RUNS = {rules.Run.ROYAL: 13, rules.Run.ACE_TO_ACE: 14}


@dataclass(frozen=True)
class SideFigures:
    """What one side made in a deal."""

    base: int
    """The bonuses for runs and for closing, less the penalty for the pot."""
    cards: int
    """The cards on the table, less those in hand."""
    has_closed: bool = False

    @property
    def total(self) -> int:
        return self.base + self.cards


DealFigures = tuple[SideFigures, ...]


@dataclass(frozen=True)
class Sheet:
    deals: tuple[DealFigures, ...] = ()
    typed_totals: tuple[int, ...] = ()
    """Each side's, where a director typed in nothing else."""
    cut_short: bool = False

    @classmethod
    def from_json(cls, values: Mapping[str, Any]) -> Self:
        if not values:
            return cls()
        deals = tuple(tuple(SideFigures(**side) for side in deal) for deal in values["deals"])
        return cls(deals, tuple(values["typed_totals"]), values["cut_short"])

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def totals(self) -> list[int]:
        return list(self.typed_totals) or [sum(deal[side].total for deal in self.deals) for side in SIDES]

    def is_whole(self, deals_in_match: int) -> bool:
        return bool(self.typed_totals) or self.cut_short or len(self.deals) == deals_in_match

    def changes_from(self, other: Self) -> list[int]:
        """The numbers of the deals that the other sheet lacks, or has otherwise."""
        return [number for number, deal in enumerate(self.deals, 1) if not other.has_deal(number, deal)]

    def has_deal(self, number: int, deal: DealFigures) -> bool:
        return self.deals[number - 1 : number] == (deal,)

    def with_deal(self, number: int, deal: DealFigures) -> Self:
        """With one of its deals replaced, or the next one added. Deals count from 1."""
        return replace(self, deals=(*self.deals[: number - 1], deal, *self.deals[number:]))


class CardPointsError(RefusedError):
    """The fault in a deal lies in its card points, and not in its bases."""


def check_deal(deal: DealFigures, mode: rules.Mode) -> None:
    """Refuse what no deal can give. A penalty for the pot may be in either figure, as clubs differ on that."""
    if all(side.has_closed for side in deal):
        raise RefusedError(_("Only one side can close a deal, and both are ticked."))
    if any(side.has_closed and side.base < mode.closing_bonus for side in deal):
        message = _("The side that closed has a base of at least %(least)s, since the base includes closing.")
        raise RefusedError(message % {"least": points(mode.closing_bonus)})
    if any(side.base < -mode.pot_penalty for side in deal):
        message = _("A base cannot be below %(least)s, for the pot. Cards left in hand go under card points.")
        raise RefusedError(message % {"least": points(-mode.pot_penalty)})
    if _gains(side.base for side in deal) > _most_in_bases(mode):
        message = _("The two bases cannot come to more than %(most)s: the pack has too few cards for such runs.")
        raise RefusedError(message % {"most": points(_most_in_bases(mode))})
    cards_counted = sum(max(side.cards, -side.cards - mode.pot_penalty, 0) for side in deal)
    if cards_counted > _pack_value(mode):
        message = _("These card points come to more than the whole pack holds, which is %(most)s.")
        raise CardPointsError(message % {"most": points(_pack_value(mode))})


def check_totals(totals: Iterable[int], deals: int, mode: rules.Mode) -> None:
    """Refuse totals that this many deals cannot give."""
    totals = list(totals)
    most_won = deals * (_pack_value(mode) + _most_in_bases(mode))
    most_lost = deals * (_pack_value(mode) + len(SIDES) * mode.pot_penalty)
    if _gains(totals) > most_won or _gains(-total for total in totals) > most_lost:
        message = _("These totals are more than the pack holds: together they lie between %(least)s and %(most)s.")
        raise RefusedError(message % {"least": points(-most_lost), "most": points(most_won)})


def _gains(figures: Iterable[int]) -> int:
    return sum(figure for figure in figures if figure > 0)


def _pack_value(mode: rules.Mode) -> int:
    return sum(map(mode.value, mode.pack))


def _most_in_bases(mode: rules.Mode) -> int:
    """With the whole pack in the runs that pay best for their length, counting a part of a run as a whole one."""
    bonuses = (bonus * ceil(len(mode.pack) / _LONGER_RUNS.get(run, RUN_LENGTH)) for run, bonus in mode.run_bonuses)
    return max(bonuses) + mode.closing_bonus
