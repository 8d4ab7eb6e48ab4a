"""Making a match, and taking or giving up a place in one."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.friends.selectors import blocked_either_way, friends_of
from accounts.friends.services.friendships import check_contact, lock_for_contact
from accounts.inbox.services import notify
from accounts.models import User
from common.errors import RefusedError
from common.locks import mark_locked
from games.lobby.services.seating import as_player
from games.matches import notices
from games.matches.models import FEWEST_PLAYERS, Entrant, Match, host_among
from games.matches.services import deadlines, matches, stakes
from games.models import SharedDeck
from games.play.services import dealing
from games.rule_sets.chosen import rules_of

MOST_RUNNING_MATCHES = 20


def create(user: User, match: Match, now: datetime, rivals: Sequence[User] = (), key: str = "") -> Match:
    """Start the unsaved `match` with the user in it. Each rival has a place, and stakes nothing until accepting."""
    with as_player(user, now, *rivals) as (host, *challenged):
        match.start_key = _start_key(host, match, key)
        if repeated := Match.objects.filter(start_key=match.start_key).exclude(start_key="").first():
            return repeated
        if host.is_silenced(now):  # A name for the rules would be a way to speak.
            match.rules_name = ""
        match.takes_newcomers = match.size > len(challenged) + 1
        match.mode_values = rules_of(match).mode.to_json()
        match.deck = SharedDeck.objects.create(root=dealing.new_root())
        deadlines.start(match, now)
        match.save(force_insert=True)
        mark_locked(match)
        _enter(match, Entrant(match=match, user=host), now)
        for rival in challenged:
            check_contact(host, rival, now)
            _keep_place(match, host, rival, now)
        matches.after_change(match, now)
        return match


def join(match_id: UUID, user: User, now: datetime) -> Match:
    """Accept an invitation, or take a free place. Joining twice stakes nothing more."""
    with as_player(user, now):
        match = matches.lock(id=match_id)
        entrants = matches.entrants_of(match)
        mine = next((entrant for entrant in entrants if entrant.user == user), Entrant(match=match, user=user))
        if mine.has_joined:
            return match
        matches.check_running(match, now)
        if not (mine.is_invited or match.free_places(entrants)):
            raise RefusedError(_("This match has no free place."))
        if _has_block_with(match, user):
            raise RefusedError(_("This match is not open to you."))
        _enter(match, mine, now)
        matches.after_change(match, now)
        return match


@transaction.atomic
def invite(match_id: UUID, user: User, friend: User, now: datetime) -> Match:
    """Keep a free place for a friend."""
    lock_for_contact(user, friend, now)
    match = matches.lock(id=match_id)
    name = {"name": friend.username}
    _own_place(match, user)
    matches.check_running(match, now)
    if not friends_of(user.id).filter(id=friend.id).exists():
        raise RefusedError(_("Only friends can be invited to a match. You can send %(name)s the link.") % name)
    if theirs := match.entrants.filter(user=friend).first():
        if theirs.status == Entrant.Status.DECLINED:
            raise RefusedError(_("%(name)s has already declined this match.") % name)
        return match
    if not match.free_places(matches.entrants_of(match)):
        raise RefusedError(_("This match has no free place."))
    _keep_place(match, user, friend, now)
    matches.after_change(match, now)
    return match


@transaction.atomic
def decline(match_id: UUID, user: User, now: datetime) -> Match:
    match = matches.lock(id=match_id)
    mine = match.entrants.filter(user=user).first()
    if mine is None:
        raise RefusedError(_("You have no invitation to this match."))
    if mine.has_joined:
        raise RefusedError(_("You have already joined this match."))
    if not match.is_over:
        match.entrants.filter(id=mine.id).update(status=Entrant.Status.DECLINED)
        matches.after_change(match, now)
    return match


@transaction.atomic
def leave(match_id: UUID, user: User, now: datetime) -> Match:
    """Take the stake back, and withdraw the invitations that the player sent. Whoever has seen the cards cannot."""
    match = matches.lock(id=match_id)
    mine = match.entrants.joined().filter(user=user).first()
    if mine is None or match.is_over:
        return match
    if match.is_organised:
        raise RefusedError(_("This match is part of a league. To leave it, ask a director."))
    if mine.game_id:
        raise RefusedError(_("You have seen the cards, so you stay in the match until it ends."))
    stakes.give_back(match, mine, now)
    mine.delete()
    sent = match.entrants.filter(invited_by=user, status=Entrant.Status.INVITED)
    uninvited = list(sent.values_list("user", flat=True))
    sent.delete()
    matches.after_change(match, now, by=user.id, also_tell=[user.id, *uninvited])
    return match


@transaction.atomic
def stop_waiting(match_id: UUID, user: User, now: datetime) -> Match:
    """Give up the free and the kept places, so that the match ends once those who have joined are done."""
    match = matches.lock(id=match_id)
    mine = _own_place(match, user)
    matches.check_running(match, now)
    entrants = matches.entrants_of(match)
    if mine != host_among(entrants):
        raise RefusedError(_("Only the first player in the match can do that."))
    if sum(entrant.has_joined for entrant in entrants) < FEWEST_PLAYERS:
        raise RefusedError(_("Nobody else has joined yet."))
    match.takes_newcomers = False
    match.save(update_fields=["takes_newcomers"])
    match.entrants.filter(status=Entrant.Status.INVITED).delete()
    matches.after_change(match, now, by=user.id, also_tell=[entrant.user_id for entrant in entrants])
    return match


def drop_invitations(user: User, now: datetime, other: User | None = None) -> None:
    """Decline invitations to the user and withdraw theirs, or only those that would bring these two together."""
    unwanted = Entrant.objects.unanswered()
    if other:
        pair = (user, other)
        with_both = Entrant.objects.joined().filter(user__in=pair).values("match")
        unwanted = unwanted.filter(user__in=pair, match__in=with_both)
    else:
        unwanted = unwanted.filter(Q(user=user) | Q(invited_by=user))
    for invited_id, match_id in list(unwanted.values_list("user", "match")):
        with transaction.atomic():
            match = matches.lock(id=match_id)
            invitation = unwanted.filter(user=invited_id, match=match).first()
            if invitation is None:
                continue
            if invited_id == user.id:
                invitation.status = Entrant.Status.DECLINED
                invitation.save(update_fields=["status"])
            else:
                invitation.delete()
            matches.after_change(match, now, also_tell=[invited_id])


def _start_key(user: User, match: Match, key: str) -> str:
    if not key:
        return ""
    return f"{user.id}/{rules_of(match).digest}/{match.length}/{match.size}/{match.hours}/{match.bet}/{key}"


def _own_place(match: Match, user: User) -> Entrant:
    mine = match.entrants.joined().filter(user=user).first()
    if mine is None:
        raise RefusedError(_("You are not in this match."))
    return mine


def _has_block_with(match: Match, user: User) -> bool:
    return match.entrants.joined().filter(user__in=blocked_either_way(user)).exists()


def _enter(match: Match, entrant: Entrant, now: datetime) -> None:
    if entrant.user.entrants.running().joined().count() >= MOST_RUNNING_MATCHES:
        message = _("You are in %(count)s matches, which is the limit. Wait for one to end.")
        raise RefusedError(message % {"count": MOST_RUNNING_MATCHES})
    entrant.status = Entrant.Status.PLAYING
    entrant.save()
    stakes.put_in(match, entrant, now)


def _keep_place(match: Match, sender: User, receiver: User, now: datetime) -> None:
    name = {"name": receiver.username}
    if receiver.entrants.unanswered().filter(invited_by=sender).exists():
        raise RefusedError(_("%(name)s has not yet answered your last challenge.") % name)
    if _has_block_with(match, receiver):
        raise RefusedError(_("%(name)s is not available.") % name)
    match.entrants.create(user=receiver, invited_by=sender, status=Entrant.Status.INVITED)
    notify([receiver.id], notices.INVITED, match.id, now)
