"""The page that checks a game's shuffles."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, Self

from django.utils.translation import gettext as _

from buraco import rules
from games import archive
from games.models import Game, Pledge
from games.names import seat_name
from games.store import StoredGame


class PlayersCut(NamedTuple):
    name: str
    cut: str


class ShuffleCheck(NamedTuple):
    shuffle: rules.Shuffle | None
    fault: str | None


@dataclass(frozen=True)
class ShufflePage:
    cuts: list[PlayersCut]
    why_no_cuts: str
    """Empty if anyone cut."""
    checks: list[ShuffleCheck]
    """One for each deal whose deck may be shown."""
    why_no_checks: str

    @classmethod
    def of(cls, stored: StoredGame, pledge: Pledge, now: datetime) -> Self:
        seats_and_cuts = zip(stored.seats, pledge.cuts, strict=True)
        records = [archive.record_of(deal) for deal in archive.open_deals(stored.game, now)]
        return cls(
            cuts=[PlayersCut(seat_name(seat), cut) for seat, cut in seats_and_cuts if seat.user],
            why_no_cuts=_why_no_cuts(stored.game, pledge),
            checks=[ShuffleCheck(record.shuffle, record.shuffle_fault()) for record in records],
            why_no_checks=_why_no_checks(stored.game, now),
        )


def _why_no_cuts(game: Game, pledge: Pledge) -> str:
    if game.day:
        return _("Nobody cuts the daily deal, since everyone gets the same deck.")
    if game.traits.is_in_match:
        return _("Nobody cuts in a match, since everyone gets the same decks.")
    if game.traits.has_shared_deck:
        return _("Nobody cuts in this round, since every table gets the same decks.")
    if not any(pledge.cuts):
        return _("Nobody cut in this game, so the check shows only that the decks were not changed after the start.")
    return ""


def _why_no_checks(game: Game, now: datetime) -> str:
    if archive.is_sealed(game, now):
        return archive.why_sealed(game)
    return _("No deal is over yet. Come back when one is.")
