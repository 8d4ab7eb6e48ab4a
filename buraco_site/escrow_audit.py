"""Checks that escrow holds exactly the stakes that are in play: at tables, in games and in matches."""

from collections.abc import Iterator

from django.db.models import BigIntegerField, F, OuterRef, QuerySet, Subquery, Sum
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from accounts.wallet.models import Wallet
from games.lobby.models import Place, Table
from games.matches.models import Entrant
from games.models import Seat


def faults() -> Iterator[str]:
    waiting = _staked(Place.objects.filter(table__status=Table.Status.OPEN), "table__bet")
    playing = _staked(Seat.objects.in_play(), "game__bet")
    in_matches = _staked(Entrant.objects.running().joined(), "match__bet")
    escrows = Wallet.objects.filter(kind=Wallet.Kind.ESCROW).annotate(at_stake=waiting + playing + in_matches)
    for wallet in escrows.exclude(balance=F("at_stake")):
        message = _("%(name)s has %(held)s coins in escrow, and %(staked)s at stake.")
        yield message % {"name": wallet.user, "held": wallet.balance, "staked": wallet.at_stake}


def _staked(rows: QuerySet[Place] | QuerySet[Seat] | QuerySet[Entrant], bet: str) -> Coalesce:
    """For each wallet, the sum of its owner's bets among these rows."""
    total = rows.filter(user=OuterRef("user")).order_by().values("user").annotate(total=Sum(bet)).values("total")
    return Coalesce(Subquery(total), 0, output_field=BigIntegerField())
