"""The lesson's page, and the moves made on it."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from buraco import rules
from common.http import SeeOther, wants_fragment
from games.computer.display import Hint
from games.options import TableOptions
from games.play.forms import MoveForm
from games.study.display.lesson import STEPS, page_at, position_before


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def lesson(request: HttpRequest) -> HttpResponse:
    """Nothing is stored: the step's number comes in the address, or as the version of the table's form."""
    if request.method != "POST":
        return _show(request, _step_number(request.GET.get("step", ""), last=len(STEPS)))
    number = _step_number(request.POST.get("version", ""), last=len(STEPS) - 1)
    form = MoveForm(request.POST)
    if refusal := _objection(number, form):
        return _show(request, number, refusal, form.cleaned_data.get("card", ()))
    return _show(request, number + 1) if wants_fragment(request) else SeeOther(_address(number + 1))


def _objection(number: int, form: MoveForm) -> str:
    """Why the form's move is not the one that the step teaches. It is empty if it is that move."""
    step = STEPS[number]
    is_valid = form.is_valid()
    if form.move and step.accepts(form.move):
        return ""
    # Whatever else is wrong with another button's move, mending it would lead away from the step.
    if form.cleaned_data.get("action") != step.button:
        return step.what_to_press
    if not (is_valid and form.move):
        return form.reason()
    deal, _latest = position_before(number)
    try:
        rules.play(deal, form.move)
    except rules.IllegalMoveError as error:
        return error.message
    return _("A real game would allow that. For this step, select all the marked cards, and no others, first.")


def _show(request: HttpRequest, number: int, refusal: str = "", selected: rules.Cards = ()) -> HttpResponse:
    step = STEPS[number] if number < len(STEPS) else None
    context = {
        "table": page_at(number, TableOptions.of(request.user), selected),
        "refusal": refusal,
        "lesson": {"step": step, "number": number + 1, "count": len(STEPS), "url": _address(number)},
        "hint": Hint(step.move, "") if step else None,
    }
    template = "games/lesson/step.html" if wants_fragment(request) else "games/lesson/page.html"
    return render(request, template, context, status=HTTPStatus.UNPROCESSABLE_ENTITY if refusal else HTTPStatus.OK)


def _step_number(text: str, last: int) -> int:
    """Anything but a number from 0 to `last` gives the first step."""
    return next((number for number in range(last + 1) if str(number) == text.strip()), 0)


def _address(number: int) -> str:
    return f"{reverse('games:lesson')}?step={number}"
