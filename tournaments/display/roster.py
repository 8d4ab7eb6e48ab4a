"""The entries that have not been drawn, as their director sees them."""

from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from tournaments import selectors
from tournaments.display.board import ShownEntry
from tournaments.models import Player, Tournament
from tournaments.models.tournaments import FEWEST_ENTRIES, MOST_ENTRIES


@dataclass(frozen=True)
class Roster:
    entries: list[ShownEntry]
    looking: list[Player]
    ready: int
    """How many would play if the first round started now."""
    is_checking_in: bool

    fewest = FEWEST_ENTRIES
    most = MOST_ENTRIES

    @classmethod
    def of(cls, tournament: Tournament) -> Self:
        entries = list(selectors.entries_of(tournament).filter(number=None))
        incomplete = [entry for entry in entries if not selectors.is_whole(tournament, entry)]
        return cls(
            entries=[ShownEntry.of(entry) for entry in entries],
            looking=[player for entry in incomplete for player in selectors.members_of(entry)],
            ready=sum(selectors.is_ready(tournament, entry) for entry in entries),
            is_checking_in=tournament.stage == Tournament.Stage.CHECK_IN,
        )

    @property
    def pairing_fields(self) -> list[tuple[str, str, Player]]:
        """The name, the label and the first choice of each of the two lists that make a pair."""
        first, second, *_others = self.looking
        return [("first", _("Needs a partner"), first), ("second", _("To play with"), second)]

    @property
    def needs_entries(self) -> bool:
        """Once there are enough, the form is folded away, so that a list that was just pasted can be checked."""
        return len(self.entries) < self.fewest and not self.is_checking_in

    @property
    def left_out(self) -> int:
        return len(self.entries) - self.ready
