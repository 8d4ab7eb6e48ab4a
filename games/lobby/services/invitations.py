"""Seats that are kept for someone. Sitting down is how one is accepted."""

from collections.abc import Mapping
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.friends.selectors import friends_of
from accounts.friends.services.friendships import lock_for_contact
from accounts.inbox.services import notify
from accounts.models import User
from common.errors import RefusedError
from common.locks import check_locked
from games.lobby import notices
from games.lobby.models import Invitation, Table
from games.lobby.services import tables


def waiting_for(user: User) -> QuerySet[Invitation]:
    return user.invitations.filter(is_declined=False, table__status=Table.Status.OPEN)


@transaction.atomic
def invite(table_id: UUID, user: User, friend: User, seat: int | None, now: datetime) -> Table:
    lock_for_contact(user, friend, now)
    table = tables.lock(table_id)
    name = {"name": friend.username}
    tables.check_open(table)
    if not table.places.filter(user=user).exists():
        raise RefusedError(_("You are not seated at this table."))
    if not friends_of(user.id).filter(id=friend.id).exists():
        raise RefusedError(_("Only friends can be invited to a seat. You can send %(name)s the link.") % name)
    if table.invitations.filter(receiver=friend, is_declined=True).exists():
        raise RefusedError(_("%(name)s has already declined this table.") % name)
    is_seated = table.places.filter(user=friend).exists()
    if not is_seated and not table.invitations.filter(receiver=friend).exists():
        send(table, user, {tables.free_seat(table, seat): friend}, now, is_challenge=False)
    return table


def send(table: Table, sender: User, receivers: Mapping[int, User], now: datetime, *, is_challenge: bool) -> None:
    """Keep a seat for each receiver, and tell them. The keys of `receivers` are seats."""
    check_locked(table)
    for number, receiver in receivers.items():
        table.invitations.create(sender=sender, receiver=receiver, number=number, is_challenge=is_challenge)
    notify((receiver.id for receiver in receivers.values()), notices.INVITED, table.id, now)
    tables.after_reseating(table, now)


@transaction.atomic
def decline(table_id: UUID, user: User, now: datetime) -> Table:
    table = tables.lock(table_id)
    invitation = table.invitations.filter(receiver=user).first()
    if invitation is None:
        raise RefusedError(_("You have no invitation to this table."))
    if table.is_open and not invitation.is_declined:
        _decline(table, invitation, now)
    return table


@transaction.atomic
def withdraw(table_id: UUID, user: User, now: datetime, seat: int | None) -> Table:
    """Free one seat again. A whole challenge is withdrawn by leaving its table."""
    table = tables.lock(table_id)
    tables.check_open(table)
    for invitation in table.invitations.filter(sender=user, number=seat or 0, is_declined=False, is_challenge=False):
        _withdraw(table, invitation, now)
    return table


def drop_all(user: User, now: datetime, other: User | None = None) -> None:
    """Decline every invitation to the user and withdraw every one from them, or only those between these two."""
    unanswered = Invitation.objects.filter(is_declined=False, table__status=Table.Status.OPEN)
    unwanted = unanswered.filter(Q(sender=user) | Q(receiver=user))
    if other:
        unwanted = unwanted.filter(Q(sender=other) | Q(receiver=other))
    for invitation_id, table_id in list(unwanted.values_list("id", "table")):
        with transaction.atomic():
            table = tables.lock(table_id)
            invitation = unwanted.filter(id=invitation_id).first()
            if invitation is None:
                continue
            if invitation.receiver_id == user.id:
                _decline(table, invitation, now)
            elif invitation.is_challenge:
                tables.close(table, Table.Status.DROPPED, now, by=user.id)
            else:
                _withdraw(table, invitation, now)


def _withdraw(table: Table, invitation: Invitation, now: datetime) -> None:
    invitation.delete()
    tables.after_change(table, now, also_tell=[invitation.receiver_id])


def _decline(table: Table, invitation: Invitation, now: datetime) -> None:
    invitation.is_declined = True
    invitation.save(update_fields=["is_declined"])
    if invitation.is_challenge:
        tables.close(table, Table.Status.DECLINED, now)
    else:
        notify([invitation.sender_id], notices.TABLE, table.id, now)
        tables.after_change(table, now)
