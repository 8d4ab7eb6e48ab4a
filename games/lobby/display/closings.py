"""What home says of tables that have closed with no game."""

from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.models import User
from games.lobby.models import Table
from games.lobby.selectors import closed_unseen


class Closing(NamedTuple):
    table: Table
    headline: str


def closings_of(user: User, now: datetime) -> list[Closing]:
    return [Closing(table, _headline(table)) for table in closed_unseen(user, now)]


def _headline(table: Table) -> str:
    decliners = [each.receiver for each in table.invitations.all() if each.is_declined and each.is_challenge]
    if table.status == Table.Status.DECLINED and decliners:
        return _("%(name)s declined the challenge") % {"name": decliners[-1]}
    if table.status == Table.Status.DROPPED:
        return _("A challenge was withdrawn")
    return _("Your table has closed")
