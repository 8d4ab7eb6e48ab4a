"""A table's link, which names the player who passed it on."""

from django.http import HttpRequest

from common.fields import whole_number_in
from games.lobby.models import Place, Table

_PARAMETER = "from"


def query_for(table: Table, inviter: Place | None) -> str:
    """What to add to an address of the table. The host's link needs nothing."""
    if inviter is None or inviter == _host_of(table):
        return ""
    return f"?{_PARAMETER}={inviter.id}"


def inviter_in(request: HttpRequest, table: Table) -> Place | None:
    """The place of whoever sent the link. If they have left, the host stands in for them."""
    named = whole_number_in(request.GET, _PARAMETER)
    return next((place for place in table.places.all() if place.id == named), _host_of(table))


def _host_of(table: Table) -> Place | None:
    return next(iter(table.places.all()), None)
