"""Queries about tables."""

from django.db.models import Prefetch, QuerySet

from accounts.friends.selectors import friends_of
from accounts.models import User
from games.lobby.models import Invitation, Place, Table


def with_people(tables: QuerySet[Table]) -> QuerySet[Table]:
    return tables.prefetch_related(
        Prefetch("places", Place.objects.select_related("user")),
        Prefetch("invitations", Invitation.objects.select_related("sender", "receiver")),
    )


def open_tables() -> QuerySet[Table]:
    return with_people(Table.objects.filter(status=Table.Status.OPEN)).order_by("created_at")


def listed_tables() -> QuerySet[Table]:
    """The open tables that the lobby shows to everyone, with the pledges that a tap on a chair cuts."""
    return open_tables().filter(is_private=False, is_challenge=False).select_related("pledge")


def open_tables_of(user: User) -> QuerySet[Table]:
    """The open tables at which the user is seated or invited."""
    seated = Place.objects.filter(user=user.id, table__status=Table.Status.OPEN)
    invited = Invitation.objects.filter(receiver=user.id, table__status=Table.Status.OPEN, is_declined=False)
    # Every page asks, and there are nearly always none. With no ids, the second query is never sent.
    ids = list(seated.order_by().values_list("table", flat=True).union(invited.order_by().values_list("table")))
    return open_tables().filter(id__in=ids)


def friends_to_invite(user: User, table: Table) -> QuerySet[User]:
    """The user's friends who are not seated at the table and have not been invited to it."""
    return friends_of(user.id).exclude(places__table=table).exclude(invitations__table=table)
