"""A player's statement of coins, as its page shows it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self

from accounts.wallet.models import Entry


@dataclass(frozen=True)
class StatementLine:
    label: str
    about: str
    """What it concerned, such as a mode or an item. The template translates it."""
    link: str
    made_at: datetime
    free: int
    """The change in the coins that are free to use."""
    staked: int
    """The change in the coins that are staked."""
    free_after: int | None

    @classmethod
    def of(cls, row: Mapping[str, Any]) -> Self:
        """For a row of `selectors.statement_of`."""
        return cls(
            label=str(Entry.Reason(row["reason"]).label),
            about=row["transfer__about"],
            link=row["transfer__link"],
            made_at=row["transfer__made_at"],
            free=row["free"],
            staked=row["staked"],
            free_after=row["free_after"],
        )
