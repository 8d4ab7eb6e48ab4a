"""Queries about tables."""

from django.db.models import Prefetch, QuerySet

from games.lobby.models import Invitation, Place, Table


def with_people(tables: QuerySet[Table]) -> QuerySet[Table]:
    return tables.prefetch_related(
        Prefetch("places", Place.objects.select_related("user")),
        Prefetch("invitations", Invitation.objects.select_related("sender", "receiver")),
    )


def open_tables() -> QuerySet[Table]:
    return with_people(Table.objects.filter(status=Table.Status.OPEN)).order_by("created_at")
