from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.access import member, member_required
from accounts.wallet import selectors, services
from accounts.wallet.models import Entry
from common.paging import page_of


@require_safe
@never_cache
@member_required
def coins(request: HttpRequest) -> HttpResponse:
    page = page_of(request, selectors.statement_of(member(request)), size=50)
    context = {
        "balance": selectors.balance_of(member(request)),
        "page": page,
        "lines": [line | {"label": Entry.Reason(str(line["reason"])).label} for line in page],
        "top_up_level": services.top_up_level(),
    }
    return render(request, "wallet/statement.html", context)
