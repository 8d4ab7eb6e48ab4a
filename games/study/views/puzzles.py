"""A player's own puzzles. Nobody else can tell that they exist."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import User
from common.http import SeeOther, refusals_as_messages
from common.paging import page_of
from games import archive
from games.models import Puzzle
from games.study import selectors
from games.study.display.puzzles import AnsweredPuzzle, PuzzleList, PuzzlePage
from games.study.services import puzzles as service


@require_safe
@never_cache
def puzzles(request: HttpRequest) -> HttpResponse:
    context = {}
    if isinstance(request.user, User):
        now = timezone.now()
        page = page_of(request, selectors.answered_puzzles(request.user, now))
        context = {"puzzles": PuzzleList(request.user, now), "page": page, "rows": list(map(AnsweredPuzzle, page))}
    return render(request, "study/puzzles.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def puzzle(request: HttpRequest, puzzle_id: UUID) -> HttpResponse:
    """Ask the puzzle if it is due, and otherwise show its answer. A POST answers it."""
    now = timezone.now()
    own = Puzzle.objects.filter(user=request.user.pk).select_related("user", "review__deal__game")
    found = get_object_or_404(own, id=puzzle_id)
    if archive.is_sealed(found.review.deal.game, now):
        raise Http404
    if request.method == "POST":
        with refusals_as_messages(request):
            service.answer(found.id, request.POST.get("play", ""), now)
        return SeeOther(request.path)
    context = {"shown": PuzzlePage(found, now), "puzzles": PuzzleList(found.user, now)}
    return render(request, "study/puzzle.html", context)
