"""What players do before the start: entering, finding a partner, checking in and leaving.

Doing any of them a second time changes nothing.
"""

from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.friends.services.friendships import check_contact
from accounts.locks import lock_player
from accounts.models import User
from common.errors import RefusedError
from tournaments import entry_notices, partner_links, selectors
from tournaments.models import Player, Tournament
from tournaments.services import changes, line_up


@transaction.atomic
def enter(tournament_id: UUID, user: User, now: datetime, partner: User | None = None) -> None:
    """Enter the user, and ask the partner if there is one. Two who ask each other are a pair."""
    user = lock_player(user)
    tournament = line_up.lock_before_start(tournament_id)
    player = _entered(tournament, user)
    if partner:
        _ask(tournament, user, player, partner, now)
    changes.publish(tournament)


@transaction.atomic
def join(tournament_id: UUID, user: User, now: datetime, key: str) -> None:
    """Enter the user with whoever sent them the link that has this key."""
    user = lock_player(user)
    tournament = line_up.lock_before_start(tournament_id)
    sender = partner_links.sender_of(tournament, key)
    if sender is None or sender.user is None:
        raise RefusedError(_("Whoever sent you this link is no longer entered."))
    check_contact(user, sender.user, now)
    _pair(tournament, sender, _entered(tournament, user), now)
    changes.publish(tournament)


@transaction.atomic
def accept(tournament_id: UUID, user: User, now: datetime, asker_id: int) -> None:
    user = lock_player(user)
    tournament = line_up.lock_before_start(tournament_id)
    asker = tournament.players.filter(id=asker_id, has_accepted=True).first()
    if asker is None or not asker.entry.players.filter(user=user).exists():
        raise RefusedError(_("That request has been taken back, or its sender has found another partner."))
    _pair(tournament, asker, _entered(tournament, user), now)
    changes.publish(tournament)


@transaction.atomic
def decline(tournament_id: UUID, user: User, now: datetime, asker_id: int) -> None:
    tournament = line_up.lock_before_start(tournament_id)
    for asker in selectors.askers_of(tournament, user.id):
        if asker.id == asker_id:
            line_up.drop_requests(tournament, Q(entry=asker.entry_id))
            line_up.tell(tournament, [asker.user_id], now)
            changes.publish(tournament)


@transaction.atomic
def take_back(tournament_id: UUID, user: User) -> None:
    """Take back the user's request to a partner who has not answered."""
    tournament = line_up.lock_before_start(tournament_id)
    if player := selectors.player_in(tournament, user.id):
        line_up.drop_requests(tournament, Q(entry=player.entry_id))
        changes.publish(tournament)


@transaction.atomic
def check_in(tournament_id: UUID, user: User) -> None:
    user = lock_player(user)
    tournament = line_up.lock_before_start(tournament_id)
    if tournament.stage != Tournament.Stage.CHECK_IN:
        raise RefusedError(_("Check-in is not open."))
    if selectors.player_in(tournament, user.id) is None:
        raise RefusedError(_("You are not entered in this tournament."))
    _entered(tournament, user)
    changes.publish(tournament)


@transaction.atomic
def leave(tournament_id: UUID, user: User, now: datetime) -> None:
    tournament = line_up.lock_before_start(tournament_id)
    if player := selectors.player_in(tournament, user.id):
        line_up.remove(tournament, player, now)
        changes.publish(tournament)


def _entered(tournament: Tournament, user: User) -> Player:
    """The user's place, which is made if they have none. Whoever acts during check-in is there, and is checked in."""
    player = selectors.player_in(tournament, user.id) or line_up.add(tournament, Player(user=user))
    if tournament.stage == Tournament.Stage.CHECK_IN:
        player.is_checked_in = True
        player.save()
    line_up.refresh_home([user.id])
    return player


def _ask(tournament: Tournament, user: User, player: Player, partner: User, now: datetime) -> None:
    """A player asks one partner at a time, so this takes the place of an earlier request."""
    check_contact(user, partner, now)
    if player.entry.players.filter(user=partner).exists():
        return
    line_up.check_alone(tournament, player)
    if wanted := selectors.player_in(tournament, partner.id):
        line_up.check_alone(tournament, wanted)
        if wanted in selectors.askers_of(tournament, user.id):
            _pair(tournament, wanted, player, now)
            return
    line_up.drop_requests(tournament, Q(entry=player.entry_id))
    tournament.players.create(entry=player.entry, user=partner, has_accepted=False)
    line_up.tell(tournament, [partner.id], now, entry_notices.ASKED)


def _pair(tournament: Tournament, asker: Player, player: Player, now: datetime) -> None:
    if asker.entry_id != player.entry_id:
        line_up.pair(tournament, asker, player)
        line_up.tell(tournament, [asker.user_id], now)
