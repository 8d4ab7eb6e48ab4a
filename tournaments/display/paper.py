"""The page where a director types in paper sheets."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tournaments.display.board import Board, ShownFixture
from tournaments.models import Scorecard
from tournaments.sheets import Sheet


class PaperTable(NamedTuple):
    fixture: ShownFixture
    progress: str
    """How far its phones have got."""


@dataclass(frozen=True)
class Pile:
    """The latest round's sheets."""

    board: Board

    @cached_property
    def tables(self) -> list[PaperTable]:
        cards = Scorecard.objects.in_bulk([fixture.id for fixture in self.board.playing])
        played = [fixture for fixture in self.board.fixtures if not fixture.is_rest]
        return [PaperTable(fixture, _progress(cards.get(fixture.id))) for fixture in played]

    def at(self, number: int) -> ShownFixture | None:
        return next((each.fixture for each in self.tables if each.fixture.table == number), None)

    def next_after(self, number: int) -> ShownFixture | None:
        """The next table with no result, going round to the first again."""
        return min(self.board.playing, key=lambda fixture: (fixture.table <= number, fixture.table), default=None)


def _progress(card: Scorecard | None) -> str:
    if card is None:
        return ""
    if card.is_disputed:
        return _("Disputed")
    if card.claim:
        return _("To be confirmed")
    count = len(Sheet.from_json(card.agreed).deals)
    return ngettext("%(count)s deal agreed", "%(count)s deals agreed", count) % {"count": count}
