"""Score sheets, and why a deal or a game ended."""

from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from buraco import rules
from games.display.names import seat_name, side_name
from games.models import Deal, Game, Seat
from games.store import StoredGame, mode_of, sheet_of


@dataclass(frozen=True)
class Line:
    label: str
    points: list[int]
    """The viewer's side first, as in every list on a sheet."""


@dataclass(frozen=True)
class Sheet:
    number: int
    reason: str
    sides: list[str]
    lines: list[Line]
    totals: list[int]
    held: list[tuple[str, rules.Cards]]
    counts: bool
    """False for a deal that was not played out."""

    @classmethod
    def of(cls, stored: StoredGame, deal: Deal, viewer: Seat) -> Self:
        order = (viewer.side, 1 - viewer.side)
        columns = [sheet_of(deal)[side] for side in order]
        sides = [side_name(stored.seats, side, viewer) for side in order]
        return cls(
            number=deal.number,
            reason=_why_it_ended(stored, deal, viewer),
            sides=sides,
            lines=_lines(columns),
            totals=[column.total for column in columns],
            held=[(name, column.held_cards) for name, column in zip(sides, columns, strict=True) if column.held_cards],
            counts=deal.ending != Deal.Ending.ABANDONED,
        )


def verdict(game: Game, viewer: Seat) -> str:
    if game.winner is None:
        return _("A draw")
    return _("You won") if game.winner == viewer.side else _("You lost")


def _lines(columns: list[rules.SideScore]) -> list[Line]:
    extras = [
        Line(_("Closing"), [column.closing for column in columns]),
        Line(_("No pot picked up"), [column.no_pot for column in columns]),
        Line(_("Pot picked up and unused"), [column.unused_pot for column in columns]),
    ]
    runs = [
        Line(label, [sum(bonus for run, bonus in column.runs if run is kind) for column in columns])
        for kind, label in (
            (rules.Run.ACE_TO_ACE, _("Ace-to-ace runs")),
            (rules.Run.ROYAL, _("Royal runs")),
            (rules.Run.CLEAN, _("Clean runs")),
            (rules.Run.HALF_CLEAN, _("Half-clean runs")),
            (rules.Run.DIRTY, _("Dirty runs")),
        )
    ]
    return [
        Line(_("Cards melded"), [column.melded for column in columns]),
        *(line for line in (*runs, *extras) if any(line.points)),
        Line(_("Cards left in hand"), [column.held for column in columns]),
    ]


def _why_it_ended(stored: StoredGame, deal: Deal, viewer: Seat) -> str:
    if deal.ending == Deal.Ending.STOCK:
        if mode_of(stored.game).last_draw_ends_deal:
            return _("The last cards of the stock were drawn, which ends the deal.")
        return _("The stock ran out, and no pot was left to take its place.")
    if deal.ending == Deal.Ending.CLOSED:
        if deal.turn == viewer.number:
            return _("You closed by playing your last card.")
        return _("%(name)s closed by playing their last card.") % {"name": seat_name(stored.seats[deal.turn])}
    leaver = max((seat for seat in stored.seats if seat.left_at), key=lambda seat: seat.left_at or 0)
    return _("You resigned.") if leaver == viewer else _("%(name)s resigned.") % {"name": seat_name(leaver)}
