"""Making and ending friendships and blocks. Doing any of it twice changes nothing."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.friends import notices, selectors
from accounts.friends.models import Block, Friendship, LiftedBlock
from accounts.inbox.services import notify
from accounts.locks import check_active, lock_users
from accounts.models import User
from common import sockets
from common.errors import RefusedError

MOST_FRIENDS = 500


def lock_for_contact(sender: User, receiver: User, now: datetime) -> list[User]:
    """Lock both users, check that one may contact the other, and return fresh copies.

    Anything that one player sends to another begins here, so that a block made at the same moment is never missed.
    """
    sender, receiver = lock_users(sender.id, receiver.id)
    check_contact(sender, receiver, now)
    return [sender, receiver]


def check_contact(sender: User, receiver: User, now: datetime) -> None:
    """Refuse unless the sender may send the receiver a request, a present or a challenge."""
    name = {"name": receiver.username}
    if sender == receiver:
        raise RefusedError(_("That is you. Choose another player."))
    check_active(sender)
    if sender.blocks.filter(blocked=receiver).exists():
        raise RefusedError(_("You have blocked %(name)s. Unblock them first.") % name)
    if not selectors.is_reachable(receiver, now) or receiver.blocks.filter(blocked=sender).exists():
        raise RefusedError(_("%(name)s is not available.") % name)


@transaction.atomic
def ask(user: User, other: User, now: datetime) -> None:
    """Send a friend request. If the other has already sent one, accept theirs."""
    lock_for_contact(user, other, now)
    if _between(user, other).exists():
        accept(user, other)
        return
    _check_room(user)
    Friendship.objects.create(asker=user, asked=other)
    notify([other.id], notices.REQUEST, f"friend/{user.id}", now)
    _refresh_pages(user, other)


@transaction.atomic
def accept(user: User, other: User) -> None:
    lock_users(user.id, other.id)
    if not _between(user, other).exists():
        raise RefusedError(_("That request has been withdrawn."))
    request = Friendship.objects.filter(asker=other, asked=user, is_accepted=False)
    if request.exists():
        _check_room(user)
        request.update(is_accepted=True)
        _refresh_pages(user, other)


@transaction.atomic
def unfriend(user: User, other: User) -> None:
    """Decline a request, withdraw one or end the friendship, whichever applies. No notice is sent."""
    lock_users(user.id, other.id)
    _between(user, other).delete()
    _refresh_pages(user, other)


@transaction.atomic
def block(user: User, other: User, now: datetime) -> None:
    if user == other:
        raise RefusedError(_("That is you. Choose another player."))
    unfriend(user, other)
    Block.objects.get_or_create(blocker=user, blocked=other, defaults={"made_at": now})


@transaction.atomic
def unblock(user: User, other: User, now: datetime) -> None:
    lock_users(user.id, other.id)
    for held in user.blocks.filter(blocked=other):
        LiftedBlock.objects.create(blocker=user, blocked=other, made_at=held.made_at, lifted_at=now)
        held.delete()


def forget(user: User) -> None:
    """Delete the friendships and blocks of an account that is being closed."""
    Friendship.objects.filter(Q(asker=user) | Q(asked=user)).delete()
    for model in (Block, LiftedBlock):
        model.objects.filter(Q(blocker=user) | Q(blocked=user)).delete()


def _between(one: User, other: User) -> QuerySet[Friendship]:
    return Friendship.objects.filter(Q(asker=one, asked=other) | Q(asker=other, asked=one))


def _check_room(user: User) -> None:
    if selectors.friends_of(user.id).count() + selectors.asked_by(user).count() >= MOST_FRIENDS:
        message = _("You have %(count)s friends and open requests, which is the limit. Remove one first.")
        raise RefusedError(message % {"count": MOST_FRIENDS})


def _refresh_pages(*users: User) -> None:
    user_ids = [user.id for user in users]
    sockets.send(sockets.topic_changed("friends", user_ids) + sockets.topic_changed("games", user_ids))
