"""The page of a player's coins."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.access import member, member_required
from accounts.wallet import selectors, services
from accounts.wallet.display import StatementLine
from common.paging import page_of

_LINES_A_PAGE = 50


@require_safe
@never_cache
@member_required
def coins(request: HttpRequest) -> HttpResponse:
    page = page_of(request, selectors.statement_of(member(request)), size=_LINES_A_PAGE)
    context = {
        "balance": selectors.balance_of(member(request)),
        "page": page,
        "lines": [StatementLine.of(row) for row in page],
        "top_up_level": services.top_up_level(),
    }
    return render(request, "wallet/statement.html", context)
