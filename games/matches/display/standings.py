"""Who is in a match and how they are doing, as one viewer may know it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from accounts.models import User
from buraco.rules.sides import lead_of
from games.matches import selectors
from games.matches.models import Entrant, Match
from games.matches.services.playing import PLAYERS_SIDE
from games.store import scores_of


@dataclass(frozen=True)
class Standing:
    """One row. It is an allow-list: a result that the viewer may not see is not in it."""

    user: User
    is_mine: bool
    status: str
    """Empty where the total says it all."""
    leads: list[int]
    """On each deal that both this player and the viewer have played out."""
    total: int | None
    """None until both have played out every deal."""
    place: int | None = None


def standings(match: Match, entrants: Sequence[Entrant], viewer: Entrant | None, *, is_ranked: bool) -> list[Standing]:
    """The rows, best first if ranked. `viewer` is None for anyone who has not joined, who sees no result at all."""
    played = selectors.played_deals(entrants)
    deals_seen = 0
    if viewer:
        deals_seen = match.length if match.is_over else len(played[viewer.id])
    rows = []
    for entrant in entrants:
        if entrant.has_joined or (entrant.is_invited and not match.is_over):
            leads = [lead_of(PLAYERS_SIDE, scores_of(deal)) for deal in played[entrant.id]]
            total = entrant.lead if deals_seen == match.length else None
            knows_ending = entrant == viewer or deals_seen > len(leads) or deals_seen == match.length
            status = "" if total is not None else _status(match, entrant, len(leads), knows_ending=knows_ending)
            rows.append(Standing(entrant.user, entrant == viewer, status, leads[:deals_seen], total))
    return _ranked(rows) if is_ranked else rows


def _status(match: Match, entrant: Entrant, deals_played: int, *, knows_ending: bool) -> str:
    """That someone gave a deal up is a result too, so until the viewer has played it they only read “Has played”."""
    if entrant.is_invited:
        return _("Has not answered yet")
    if entrant.is_playing and entrant.game_id is None:
        return _("Has not started")
    if entrant.is_playing:
        return _("Playing deal %(number)s of %(count)s") % {"number": deals_played + 1, "count": match.length}
    if entrant.game_id is None:
        return _("Did not play")
    return _("Did not finish") if knows_ending and entrant.lead is None else _("Has played")


def _ranked(rows: Sequence[Standing]) -> list[Standing]:
    """Those with a total come first, and equal totals share a place. The rest stay in the order in which they came."""
    totals = [row.total for row in rows if row.total is not None]
    placed = [
        replace(row, place=1 + sum(total > row.total for total in totals)) for row in rows if row.total is not None
    ]
    return sorted(placed, key=lambda row: row.place or 0) + [row for row in rows if row.total is None]
