"""The coins page. The wallet knows nothing of games or presents, so the statement gets its words here."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.access import member, member_required
from accounts.models import User
from accounts.shop.selectors import receivers_paid_for
from accounts.wallet import selectors, services
from accounts.wallet.display import promise_of_top_up
from accounts.wallet.models import Entry
from buraco.rules import MODES
from common.paging import page_of
from games.choices import title_of

_LINES_A_PAGE = 50
_MODES_BY_TITLE = {mode.title: mode for mode in MODES.values()}


@dataclass(frozen=True)
class StatementLine:
    label: str
    about: str
    """What it concerned, such as a mode or an item."""
    link: str
    made_at: datetime
    free: int
    """The change in the coins that are free to use, which is what the column adds up."""
    free_after: int | None
    stake_lost: int
    """These coins left the column earlier, when they were staked."""

    @classmethod
    def of(cls, row: Mapping[str, Any], receiver: User | None) -> Self:
        """For a row of `statement_of`. It has a `receiver` if it paid for a present."""
        label = _("A present for %(name)s") % {"name": receiver} if receiver else Entry.Reason(row["reason"]).label
        return cls(
            label=str(label),
            about=_subject(row["transfer__about"]),
            link=row["transfer__link"],
            made_at=row["transfer__made_at"],
            free=row["free"],
            free_after=row["free_after"],
            stake_lost=-row["staked"],
        )


@require_safe
@never_cache
@member_required
def coins(request: HttpRequest) -> HttpResponse:
    user = member(request)
    page = page_of(request, selectors.statement_of(user), size=_LINES_A_PAGE)
    receivers = receivers_paid_for(user, [row["transfer"] for row in page])
    context = {
        "balance": selectors.balance_of(user),
        "page": page,
        "lines": [StatementLine.of(row, receivers.get(row["transfer"])) for row in page],
        "top_up_level": services.top_up_level(),
        "top_up": promise_of_top_up(user, timezone.now()),
    }
    return render(request, "wallet/statement.html", context)


def _subject(about: str) -> str:
    """What a transfer was about, in the reader's language."""
    mode = _MODES_BY_TITLE.get(about)
    return title_of(mode) if mode else _(about)
