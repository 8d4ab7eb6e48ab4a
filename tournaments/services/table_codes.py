"""The keys of a clubhouse's tables."""

from uuid import UUID

from django.db import transaction

from tournaments.models import TableCode
from tournaments.services import changes


@transaction.atomic
def codes_for(tournament_id: UUID, tables: int) -> list[TableCode]:
    """Those of the first so many tables. A table keeps its code, so printing again spoils none."""
    tournament = changes.lock(tournament_id)
    lacking = set(range(1, tables + 1)) - set(tournament.codes.values_list("table", flat=True))
    TableCode.objects.bulk_create(TableCode(tournament=tournament, table=table) for table in lacking)
    return list(tournament.codes.filter(table__lte=tables))


@transaction.atomic
def revoke(tournament_id: UUID, table: int) -> None:
    """Stop the table's printed code from working. The next printing has a new one."""
    changes.lock(tournament_id).codes.filter(table=table).delete()
