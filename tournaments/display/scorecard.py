"""The page that a table's QR code opens."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from django.urls import reverse

from buraco.rules.sides import other_side
from tournaments.display import corrections
from tournaments.display.board import Board, ShownEntry, board_of
from tournaments.display.sheet import DealRow, ShownSheet, rows_of
from tournaments.forms.figures import DealForm
from tournaments.models import Fixture, Scorecard, TableCode
from tournaments.services import scorecards
from tournaments.sheets import DealFigures, Sheet


class Claim(NamedTuple):
    """What one side is asked to confirm."""

    by: ShownEntry
    asked: ShownEntry
    asked_side: int
    deals: list[tuple[int, DealFigures]]
    """Those that differ from the agreed sheet, with their numbers."""
    totals: list[int]
    is_change: bool
    """Of a deal that both sides had agreed."""
    ends_early: bool


class Seating(NamedTuple):
    """Where an entry is in the latest round. One that rests has no table."""

    entry: ShownEntry
    table: int | None


@dataclass(frozen=True)
class ShownScorecard:
    code: TableCode
    sheet: ShownSheet
    card: Scorecard
    side: int | None
    """Whose phone this is, once they have said."""
    now: datetime

    @property
    def fixture(self) -> Fixture:
        return self.sheet.fixture

    @property
    def url(self) -> str:
        return scorecard_url(self.code, self.fixture.round.number, self.side)

    @property
    def topic(self) -> str:
        return scorecards.topic_of(self.fixture.table)

    @property
    def is_open(self) -> bool:
        return self.code.tournament.is_running and not self.fixture.is_over

    @property
    def stamp(self) -> str:
        """Changes whenever anything on the page does."""
        return f"{self.code.tournament.version}.{self.card.version}.{self.is_time_up:d}"

    @property
    def form_stamp(self) -> str:
        """Changes whenever the forms do."""
        return f"{self.card.version}.{self.is_open:d}.{self.is_time_up:d}"

    @property
    def is_time_up(self) -> bool:
        return self.is_open and self.fixture.round.deadline <= self.now

    @cached_property
    def agreed(self) -> Sheet:
        return Sheet.from_json(self.card.agreed)

    @cached_property
    def claim(self) -> Claim | None:
        """The latest, whether it is waiting or has been disputed."""
        side = self.card.claimed_by
        if side is None or not self.is_open:
            return None
        sheet = Sheet.from_json(self.card.claim)
        numbers = sheet.changes_from(self.agreed)
        return Claim(
            by=self.sheet.entries[side],
            asked=self.sheet.entries[other_side(side)],
            asked_side=other_side(side),
            deals=[(number, sheet.deals[number - 1]) for number in numbers],
            totals=sheet.totals,
            is_change=any(number <= len(self.agreed.deals) for number in numbers),
            ends_early=sheet.cut_short,
        )

    @property
    def is_waiting(self) -> bool:
        return self.claim is not None and not self.card.is_disputed

    @property
    def rows(self) -> list[DealRow]:
        """The agreed deals, each with a link to change it while that can be asked for."""
        if not self.is_open or self.is_waiting:
            return self.sheet.rows
        separator = "&" if "?" in self.url else "?"
        return [row._replace(url=f"{self.url}{separator}deal={row.number}#figures") for row in rows_of(self.agreed)]

    @property
    def may_end_early(self) -> bool:
        return self.is_open and bool(self.agreed.deals) and not self.is_waiting

    def form_for(self, number: int) -> DealForm | None:
        """For this agreed deal, or else for the one under discussion or the next. It starts from the known figures."""
        if not self.is_open or self.is_waiting:
            return None
        initial = {"version": self.card.version, "side": self.side}
        if 1 <= number <= len(self.agreed.deals):
            initial |= DealForm.initial_for(self.agreed.deals[number - 1])
        elif self.claim and self.claim.deals and not self.card.is_from_paper:
            [(number, disputed)] = self.claim.deals
            initial |= DealForm.initial_for(disputed)
        else:
            number = len(self.agreed.deals) + 1
        return DealForm(initial=initial | {"number": number})

    @cached_property
    def board(self) -> Board:
        return board_of(self.code.tournament)

    @property
    def next_seats(self) -> list[Seating]:
        """Where the two entries have gone, once a later round has begun."""
        latest = self.board.round
        if not latest or latest.is_over or latest.number == self.fixture.round.number:
            return []
        found = [(entry, self.board.fixture_of(entry.id)) for entry in self.sheet.entries if not entry.is_withdrawn]
        return [Seating(entry, None if fixture.is_rest else fixture.table) for entry, fixture in found if fixture]

    @cached_property
    def corrections(self) -> list[tuple[ShownEntry, corrections.ShownCorrection]]:
        """Those that wait for either entry's consent, whichever round they are from."""
        tournament = self.code.tournament
        return [(entry, each) for entry in self.sheet.entries for each in corrections.pending(tournament, entry.id)]


def scorecard_url(code: TableCode, round_number: int, side: int | None) -> str:
    path = reverse("tournaments:scorecard", args=[code.key, round_number])
    return path if side is None else f"{path}?side={side}"
