"""The notice that calls a player to their table, if they have no page of the site open."""

from datetime import timedelta
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.inbox.kinds import NoticeKind, NoticeText
from accounts.inbox.models import Notice
from games.models import Seat
from tournaments.models import Fixture, Tournament


def _table_ready(notice: Notice) -> NoticeText | None:
    seat = Seat.objects.in_play().select_related("game").filter(game=UUID(notice.subject), user=notice.user_id).first()
    if seat is None:
        return None
    fixture = Fixture.objects.select_related("round__tournament").get(game=seat.game)
    headline = _("%(tournament)s: your table is ready") % {"tournament": fixture.round.tournament.name}
    detail = _("Round %(round)s has begun, and you play at table %(table)s.")
    places = {"round": fixture.round.number, "table": fixture.table}
    return NoticeText(headline, detail % places, seat.game.get_absolute_url())


TABLE_READY = NoticeKind(
    "table-ready",
    gettext_lazy("My table in a tournament is ready"),
    _table_ready,
    delay=timedelta(),
    is_urgent=True,
    is_appointment=True,
    is_in_use=Tournament.objects.exists,
)
KINDS = (TABLE_READY,)
