"""Giving presents, and answering them."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts import permissions
from accounts.friends.services.friendships import lock_for_contact
from accounts.inbox.services import notify
from accounts.locks import lock_users
from accounts.models import User
from accounts.shop import notices
from accounts.shop.models import LONGEST_NOTE, Item, Possession, Present
from accounts.shop.selectors import waiting_presents
from accounts.shop.services import inventory
from common import sockets
from common.errors import RefusedError
from common.text import one_line

LIFETIME = timedelta(days=14)
MOST_WAITING_PER_PAIR = 5


@dataclass(frozen=True)
class Gift:
    """What a giver has asked to give."""

    item: Item
    price: int | None
    """What the giver agreed to pay, or None for one of their own."""
    note: str = ""
    key: str = ""
    """Names the request, so that sending it twice gives one present."""
    in_return_for: int | None = None
    """The id of a present from the receiver, which this one accepts."""


@transaction.atomic
def give(giver: User, receiver: User, gift: Gift, now: datetime) -> Present:
    giver, receiver = lock_for_contact(giver, receiver, now)
    to_them = giver.presents_given.filter(receiver=receiver)
    if gift.key:
        repeated = to_them.filter(key=gift.key, copy__item=gift.item).first()
        if repeated:
            return repeated
    if to_them.filter(status=Present.Status.WAITING).count() >= MOST_WAITING_PER_PAIR:
        message = _("%(name)s has not yet answered %(count)s of your presents, which is the limit.")
        raise RefusedError(message % {"name": receiver.username, "count": MOST_WAITING_PER_PAIR})
    note = one_line(gift.note, LONGEST_NOTE)
    if note:
        permissions.check_may_write(giver, now)
    copy = _copy_to_give(giver, gift, now)
    present = giver.presents_given.create(
        copy=copy, receiver=receiver, note=note, key=gift.key, given_at=now, expires_at=now + LIFETIME
    )
    notify([receiver.id], notices.PRESENT, f"present/{present.id}", now)
    _refresh_pages([present])
    if gift.in_return_for and waiting_presents(giver, now).filter(id=gift.in_return_for, giver=receiver).exists():
        accept(giver, gift.in_return_for, now)
    return present


@transaction.atomic
def accept(user: User, present_id: int, now: datetime) -> Present:
    """Take the present, and put it to use at once."""
    user, present = _lock(user, present_id)
    if _answer(present, Present.Status.ACCEPTED, now):
        present.copy.owner = user
        present.copy.save(update_fields=["owner"])
        inventory.put_on(user, present.copy.item)
    return present


@transaction.atomic
def decline(user: User, present_id: int, now: datetime) -> Present:
    _user, present = _lock(user, present_id)
    _answer(present, Present.Status.DECLINED, now)
    return present


def set_note_hidden(present: Present, *, is_hidden: bool) -> None:
    present.is_note_hidden = is_hidden
    present.save(update_fields=["is_note_hidden"])
    _refresh_pages([present])


def expire(now: datetime) -> None:
    _send_back(Q(expires_at__lte=now), Present.Status.EXPIRED)


def send_back_all(user: User, other: User | None = None) -> None:
    """Decline every present that waits to or from the user, or only those between these two."""
    which = Q(giver=user) | Q(receiver=user)
    if other:
        which &= Q(giver=other) | Q(receiver=other)
    _send_back(which, Present.Status.DECLINED)


def _copy_to_give(giver: User, gift: Gift, now: datetime) -> Possession:
    if gift.price is None:
        return _spare_copy(giver, gift.item)
    return inventory.pay_for(giver, gift.item, gift.price, now)


def _spare_copy(giver: User, item: Item) -> Possession:
    copies = list(giver.possessions.at_hand().filter(item=item).order_by("id"))
    if not copies:
        raise RefusedError(_("“%(item)s” is not among your stuff.") % {"item": item})
    if len(copies) == 1 and item.key in giver.looks.values():
        raise RefusedError(_("You are using “%(item)s”. Put it away first, or buy another.") % {"item": item})
    return copies[0]


def _lock(user: User, present_id: int) -> tuple[User, Present]:
    """Lock the receiver, the giver and then the present. Return fresh copies of the receiver and the present."""
    mine = user.presents_received.filter(id=present_id)
    user, _giver = lock_users(user.id, mine.get().giver_id)
    return user, mine.select_for_update().get()


def _answer(present: Present, status: Present.Status, now: datetime) -> bool:
    """Store the receiver's answer. Return False if that same answer had already been given."""
    if present.status == status:
        return False
    if present.status == Present.Status.ACCEPTED:
        raise RefusedError(_("You have already accepted this present."))
    if not present.is_waiting or present.expires_at <= now:
        raise RefusedError(_("This present has already gone back to %(name)s.") % {"name": present.giver.display_name})
    present.status = status
    present.save(update_fields=["status"])
    _refresh_pages([present])
    return True


@transaction.atomic
def _send_back(which: Q, status: Present.Status) -> None:
    presents = list(Present.objects.select_for_update().filter(which, status=Present.Status.WAITING).order_by("id"))
    Present.objects.filter(id__in=[present.id for present in presents]).update(status=status)
    _refresh_pages(presents)


def _refresh_pages(presents: list[Present]) -> None:
    user_ids = {user_id for present in presents for user_id in (present.giver_id, present.receiver_id)}
    if user_ids:
        sockets.send(sockets.topic_changed("presents", user_ids) + sockets.topic_changed("games", user_ids))
