"""The rules page."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from common.errors import RefusedError
from games import rules_query
from games.display import rules_page
from games.rule_sets.chosen import ChosenRules, tidy_name


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    try:
        mode = rules_query.mode_in(request.GET.dict())
        name = tidy_name(request.GET.get("name", ""))
    except RefusedError as refusal:
        context = rules_page.context() | {"refusal": refusal}
        return render(request, "rules/index.html", context, status=HTTPStatus.BAD_REQUEST)
    if mode is None:
        return render(request, "rules/index.html", rules_page.context())
    return render(request, "rules/chosen.html", rules_page.context_of(ChosenRules(mode, name)))
