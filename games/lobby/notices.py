"""What tables tell players by mail and push."""

from datetime import timedelta

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.inbox.kinds import NoticeKind, NoticeText
from accounts.inbox.models import Notice
from games.lobby.models import Place, Table
from games.rule_sets.chosen import rules_of


def _text(table: Table, headline: str, name: object, detail: str) -> NoticeText:
    return NoticeText(
        headline % {"name": name}, f"{rules_of(table).title_and_brief}. {detail}", table.get_absolute_url()
    )


def _table_news(notice: Notice) -> NoticeText | None:
    table = Table.objects.get(id=notice.subject)
    mine = table.places.filter(user=notice.user_id).first()
    if mine is None:
        return None
    if table.is_open:
        return _open_table_news(table, mine)
    if table.game_id:
        return None
    refunded = _("The game did not start.")
    if table.bet:
        refunded = _("The game did not start, and your stake is back with you.")
    declined = table.invitations.filter(is_declined=True).last()
    if table.status == Table.Status.DECLINED and declined:
        return _text(table, _("%(name)s declined your challenge"), declined.receiver, refunded)
    return _text(table, _("Your table has closed"), "", refunded)


def _open_table_news(table: Table, mine: Place) -> NoticeText | None:
    if mine.has_agreed(timezone.now()):
        return None
    places = list(table.places.select_related("user"))
    if len(places) == table.players:
        return _text(table, _("Your live table is full"), "", _("The game starts when everyone has pressed Ready."))
    # On a live clock the proposal lapses while the host is away, and then nobody is asking.
    if table.is_start_proposed and places[0].has_agreed(timezone.now()):
        detail = _("Computers would take the empty seats. Do you accept?")
        return _text(table, _("%(name)s wants to start"), places[0].user, detail)
    if declined := table.invitations.filter(sender=mine.user_id, is_declined=True).last():
        return _text(table, _("%(name)s declined your invitation"), declined.receiver, _("The seat is free again."))
    return None


def _invited(notice: Notice) -> NoticeText | None:
    table = Table.objects.get(id=notice.subject)
    invitation = table.invitations.filter(receiver=notice.user_id, is_declined=False).first()
    if not table.is_open or invitation is None:
        return None
    if table.rematch_of_id:
        headline = _("%(name)s wants a rematch")
    elif invitation.is_challenge:
        headline = _("%(name)s challenges you")
    else:
        headline = _("%(name)s invites you to a table")
    terms = _("%(clock)s, for %(bet)s coins.") if table.bet else _("%(clock)s, for no coins.")
    detail = terms % {"clock": table.get_clock_display(), "bet": intcomma(table.bet)}
    return _text(table, headline, invitation.sender, detail)


_SOON = timedelta(minutes=1)
TABLE = NoticeKind("table", gettext_lazy("A table needs my answer, or has closed"), _table_news, delay=_SOON)
INVITED = NoticeKind("invited", gettext_lazy("I am challenged, or invited to a table"), _invited, delay=_SOON)
KINDS = (TABLE, INVITED)
