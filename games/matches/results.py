"""How a finished match went for one of its players, in words."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.matches.models import Entrant, Match
from games.results import gain_or_loss


def verdict(match: Match, entrants: Sequence[Entrant], viewer: Entrant) -> str:
    """A few words, to head a page or a notice."""
    winners = [entrant for entrant in entrants if entrant.has_won]
    if match.outcome != Match.Outcome.PLAYED:
        return _why_nobody_won(match, entrants, viewer)
    if viewer in winners:
        return _("You won") if len(winners) == 1 else _("You share first place")
    if len(winners) == 1:
        return _("%(name)s won") % {"name": winners[0].user}
    return _("%(names)s share first place") % {"names": ", ".join(str(winner.user) for winner in winners)}


def payout(match: Match, viewer: Entrant) -> str:
    """What the match did to the player's coins and points."""
    if not match.bet:
        return ""
    if match.outcome == Match.Outcome.ANNULLED:
        return _("The match’s coins and points were undone.")
    if viewer.coins == 0:
        return _("Your stake is back with you.")
    return gain_or_loss(viewer.coins, viewer.points)


def _why_nobody_won(match: Match, entrants: Sequence[Entrant], viewer: Entrant) -> str:
    if match.outcome != Match.Outcome.CALLED_OFF:
        return match.get_outcome_display()
    others = [entrant for entrant in entrants if entrant != viewer]
    if len(others) == 1 and others[0].status == Entrant.Status.DECLINED:
        return _("%(name)s declined your challenge") % {"name": others[0].user}
    return match.get_outcome_display()
