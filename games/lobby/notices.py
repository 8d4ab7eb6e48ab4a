"""What tables tell players by mail and push."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.inbox.kinds import Line, NoticeKind
from accounts.inbox.models import Notice
from games.lobby.models import Table


def _table_news(notice: Notice) -> Line | None:
    table = Table.objects.get(id=notice.subject)
    places = list(table.places.select_related("user"))
    mine = next((place for place in places if place.user_id == notice.user_id), None)
    if mine and table.status == Table.Status.EXPIRED:
        headline, detail = _("Your table has closed"), _("The game did not start, and your stake is back with you.")
    elif not table.is_open:
        return None
    elif mine is None and table.rematch_of_id and len(places) < table.players:
        headline, detail = _("%(name)s wants a rematch"), _("Sit down if you would like to play again.")
    elif mine is None or mine.has_agreed(timezone.now()):
        return None
    elif len(places) == table.players:
        headline, detail = _("Your live table is full"), _("The game starts when everyone has pressed Ready.")
    elif table.is_start_proposed:
        headline, detail = _("%(name)s wants to start"), _("Computers would take the empty seats. Do you accept?")
    else:
        return None
    headline %= {"name": places[0].user.username}
    return Line(headline, f"{table.get_mode_display()}. {detail}", table.get_absolute_url())


TABLE = NoticeKind(
    "table", gettext_lazy("A table needs my answer, or has closed"), _table_news, delay=timedelta(minutes=1)
)
KINDS = (TABLE,)
