"""What happens to a match as a whole: its lock, and its end."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from django.utils.translation import gettext as _

from accounts.inbox.services import notify
from accounts.wallet.models import Entry
from common import locks, sockets
from common.errors import RefusedError
from games import editions
from games.matches import notices, selectors
from games.matches.models import FEWEST_PLAYERS, Entrant, Match
from games.matches.services import stakes
from games.matches.signals import match_ended
from games.models import SharedDeck


def lock(**lookup: object) -> Match:
    return locks.lock_one(Match.objects.all(), **lookup)


def entrants_of(match: Match) -> list[Entrant]:
    return list(match.entrants.select_related("user"))


def check_running(match: Match, now: datetime) -> None:
    if match.is_over or match.deadline <= now:
        raise RefusedError(_("This match is over."))


def after_change(match: Match, now: datetime, by: int | None = None, also_tell: Iterable[int] = ()) -> None:
    """End the match if there is nobody to wait for, and tell the pages that show it. Every change ends here.

    `by` is the player who made the change and is looking at the match, so needs no notice of its end.
    """
    locks.check_locked(match)
    entrants = entrants_of(match)
    expected = match.free_places(entrants) + sum(entrant.is_invited for entrant in entrants)
    joined = [entrant for entrant in entrants if entrant.has_joined]
    has_too_few = not joined or len(joined) + expected < FEWEST_PLAYERS
    have_all_played = not expected and not any(entrant.is_playing for entrant in joined)
    in_match = {entrant.user_id for entrant in entrants}
    if has_too_few or have_all_played:
        end(match, now, by)  # It tells those in the match.
        _tell_open_pages(set(also_tell) - in_match)
    else:
        _tell_open_pages(set(also_tell) | in_match)


def end(match: Match, now: datetime, by: int | None = None) -> None:
    """Settle a running match. The best lead takes the stakes, and whoever is still playing comes last.

    If an upgrade made its players meet different computers, their leads do not compare, and nobody wins.
    """
    entrants = entrants_of(match)
    joined = [entrant for entrant in entrants if entrant.has_joined]
    leads = [entrant.lead for entrant in joined if entrant.lead is not None]
    if len(joined) < FEWEST_PLAYERS or not leads:
        outcome = Match.Outcome.CALLED_OFF if len(joined) < FEWEST_PLAYERS else Match.Outcome.UNFINISHED
        stakes.give_all_back(match, joined, now, Entry.Reason.MATCH_RETURNED)
    elif not editions.are_alike([game.edition for game in selectors.games_of(match)]):
        outcome = Match.Outcome.UNEVEN
        stakes.give_all_back(match, joined, now, Entry.Reason.MATCH_RETURNED)
    else:
        outcome = Match.Outcome.PLAYED
        for entrant in joined:
            entrant.has_won = entrant.lead == max(leads)
        winners = [entrant for entrant in joined if entrant.has_won]
        stakes.pay(match, winners, [entrant for entrant in joined if not entrant.has_won], now)
    _close(match, outcome, entrants, now, by)


def annul(match: Match, now: datetime) -> None:
    """Make it as if the match had never been played, whether it is running or finished."""
    if match.outcome == Match.Outcome.ANNULLED:
        return
    entrants = entrants_of(match)
    joined = [entrant for entrant in entrants if entrant.has_joined]
    if match.is_over:
        stakes.take_back(match, joined, now)
    else:
        stakes.give_all_back(match, joined, now, Entry.Reason.ANNULLED)
    for entrant in joined:
        entrant.has_won = False
    _close(match, Match.Outcome.ANNULLED, entrants, now, by=None)


def stop(match: Match, now: datetime) -> None:
    """End a running match that has no stakes, with no result."""
    _close(match, Match.Outcome.STOPPED, entrants_of(match), now, by=None)


def _close(match: Match, outcome: Match.Outcome, entrants: Sequence[Entrant], now: datetime, by: int | None) -> None:
    """Save the outcome, and unseal the deck. A game that is still running goes on, as practice."""
    locks.check_locked(match)
    match.outcome = outcome
    match.finished_at = match.finished_at or now
    match.remind_at = None
    match.start_key = ""
    match.save()
    SharedDeck.objects.filter(id=match.deck_id).update(release_at=match.finished_at)
    for entrant in entrants:
        if entrant.is_playing:
            entrant.status = Entrant.Status.OUT
    Entrant.objects.bulk_update(entrants, ["status", "has_won", "coins", "points"])
    to_tell = [each.user_id for each in entrants if each.has_joined and each.user.is_active and each.user_id != by]
    notify(to_tell, notices.OVER, match.id, now)
    _tell_open_pages(entrant.user_id for entrant in entrants)
    match_ended.send(Match, match=match, now=now)


def _tell_open_pages(user_ids: Iterable[int]) -> None:
    sockets.send(sockets.topic_changed("games", set(user_ids)))
