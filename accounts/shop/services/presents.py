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
Status = Present.Status


@dataclass(frozen=True)
class Gift:
    item: Item
    price: int | None
    """What the giver agreed to pay, or None for one of their own."""
    note: str = ""
    key: str = ""
    in_return_for: int | None = None
    """The id of a present from the receiver, which this one accepts."""


@transaction.atomic
def give(giver: User, receiver: User, gift: Gift, now: datetime) -> Present:
    giver, receiver = lock_for_contact(giver, receiver, now)
    to_them = giver.presents_given.filter(receiver=receiver)
    if gift.key and (repeated := to_them.filter(key=gift.key, copy__item=gift.item).first()):
        return repeated
    if to_them.filter(status=Status.WAITING).count() >= MOST_WAITING_PER_PAIR:
        message = _("%(name)s has not yet answered %(count)s of your presents, which is the limit.")
        raise RefusedError(message % {"name": receiver.username, "count": MOST_WAITING_PER_PAIR})
    if note := one_line(gift.note, LONGEST_NOTE):
        permissions.check_may_write(giver, now)
    copy = _spare(giver, gift.item) if gift.price is None else inventory.pay_for(giver, gift.item, gift.price, now)
    present = giver.presents_given.create(
        copy=copy, receiver=receiver, note=note, key=gift.key, given_at=now, expires_at=now + LIFETIME
    )
    notify([receiver.id], notices.PRESENT, f"present/{present.id}", now)
    _tell([present])
    if waiting_presents(giver, now).filter(id=gift.in_return_for or 0, giver=receiver).exists():
        accept(giver, gift.in_return_for or 0, now)
    return present


@transaction.atomic
def accept(user: User, present_id: int, now: datetime) -> Present:
    """It is put to use at once."""
    user, present = _lock(user, present_id)
    if _answer(present, Status.ACCEPTED, now):
        present.copy.owner = user
        present.copy.save(update_fields=["owner"])
        inventory.put_on(user, present.copy.item)
    return present


@transaction.atomic
def decline(user: User, present_id: int, now: datetime) -> Present:
    present = _lock(user, present_id)[1]
    _answer(present, Status.DECLINED, now)
    return present


def set_note_hidden(present: Present, *, is_hidden: bool) -> None:
    present.is_note_hidden = is_hidden
    present.save(update_fields=["is_note_hidden"])
    _tell([present])


def expire(now: datetime) -> None:
    _send_back(Q(expires_at__lte=now), Status.EXPIRED)


def send_back_all(user: User, other: User | None = None) -> None:
    """Whatever waits to or from the user, or only between these two."""
    pairs = Q(giver=user) | Q(receiver=user)
    _send_back(pairs & (Q(giver=other) | Q(receiver=other)) if other else pairs, Status.DECLINED)


def _spare(giver: User, item: Item) -> Possession:
    copies = list(giver.possessions.at_hand().filter(item=item).order_by("id"))
    if not copies:
        raise RefusedError(_("“%(item)s” is not among your stuff.") % {"item": item})
    if len(copies) == 1 and item.key in giver.looks.values():
        raise RefusedError(_("You are using “%(item)s”. Put it away first, or buy another.") % {"item": item})
    return copies[0]


def _lock(user: User, present_id: int) -> tuple[User, Present]:
    mine = user.presents_received.filter(id=present_id)
    user, _giver = lock_users(user.id, mine.get().giver_id)
    return user, mine.select_for_update().get()


def _answer(present: Present, status: Status, now: datetime) -> bool:
    """Returns False if this answer had already been given."""
    if present.status == status:
        return False
    if present.status == Status.ACCEPTED:
        raise RefusedError(_("You have already accepted this present."))
    if not present.is_waiting or present.expires_at <= now:
        raise RefusedError(_("This present has already gone back to %(name)s.") % {"name": present.giver.username})
    present.status = status
    present.save(update_fields=["status"])
    _tell([present])
    return True


@transaction.atomic
def _send_back(which: Q, status: Status) -> None:
    presents = list(Present.objects.select_for_update().filter(which, status=Status.WAITING).order_by("id"))
    Present.objects.filter(id__in=[present.id for present in presents]).update(status=status)
    _tell(presents)


def _tell(presents: list[Present]) -> None:
    user_ids = {user_id for present in presents for user_id in (present.giver_id, present.receiver_id)}
    if user_ids:
        sockets.send(sockets.topic_changed("presents", user_ids) + sockets.topic_changed("games", user_ids))
