"""The rules page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.display import rules_page


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "rules/index.html", rules_page.context())
