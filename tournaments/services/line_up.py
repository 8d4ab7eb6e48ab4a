"""The steps that players and directors both take on the list of entries. Each needs the tournament's lock."""

from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.inbox.kinds import NoticeKind
from accounts.inbox.services import notify
from common import sockets
from common.errors import RefusedError
from common.locks import check_locked
from tournaments import entry_notices, selectors
from tournaments.models import Player, Tournament
from tournaments.models.tournaments import MOST_ENTRIES
from tournaments.services import changes


def lock_before_start(tournament_id: UUID) -> Tournament:
    tournament = changes.lock(tournament_id)
    if tournament.stage == Tournament.Stage.CALLED_OFF:
        raise RefusedError(_("This tournament has been called off."))
    if not tournament.is_before_start:
        raise RefusedError(_("This tournament has already started."))
    return tournament


def add(tournament: Tournament, player: Player) -> Player:
    """Give the unsaved player an entry of their own."""
    check_locked(tournament)
    if selectors.free_places(tournament) <= 0:
        raise RefusedError(_("This tournament is full: it takes at most %(most)s entries.") % {"most": MOST_ENTRIES})
    player.tournament = tournament
    player.entry = tournament.entries.create()
    player.save()
    return player


def pair(tournament: Tournament, first: Player, second: Player) -> None:
    """Move the second player into the first one's entry. Every request from or to either of them lapses."""
    check_locked(tournament)
    if first.entry_id == second.entry_id:
        return
    check_alone(tournament, first)
    check_alone(tournament, second)
    theirs = Q(entry__in=[first.entry_id, second.entry_id]) | Q(user__in=[first.user_id, second.user_id])
    drop_requests(tournament, theirs)
    emptied = second.entry
    second.entry = first.entry
    second.save()
    emptied.delete()


def remove(tournament: Tournament, player: Player, now: datetime) -> None:
    """A partner stays entered, and is told."""
    check_locked(tournament)
    drop_requests(tournament, Q(entry=player.entry_id))
    if partner := selectors.partner_of(player):
        player.delete()
        tell(tournament, [partner.user_id], now)
    else:
        player.entry.delete()
    refresh_home([player.user_id])


def check_alone(tournament: Tournament, player: Player) -> None:
    if tournament.entry_size == 1:
        raise RefusedError(_("This tournament is for single players."))
    if partner := selectors.partner_of(player):
        message = _("%(name)s is already entered with %(partner)s.")
        raise RefusedError(message % {"name": player.display_name, "partner": partner.display_name})


def drop_requests(tournament: Tournament, which: Q) -> None:
    """Delete these of the requests to be a partner that have no answer."""
    requests = tournament.players.filter(which, has_accepted=False)
    refresh_home(requests.values_list("user", flat=True))
    requests.delete()


def tell(
    tournament: Tournament, user_ids: Iterable[int | None], now: datetime, kind: NoticeKind = entry_notices.CHANGED
) -> None:
    """Send a notice to those of these players who have an account."""
    told = [user_id for user_id in user_ids if user_id]
    notify(told, kind, tournament.id, now)
    refresh_home(told)


def refresh_home(user_ids: Iterable[int | None]) -> None:
    sockets.send(sockets.topic_changed("games", user_ids))
