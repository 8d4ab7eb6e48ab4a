"""Keeps search engines out of games, the lobby and the admin."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    return HttpResponse(
        "User-agent: *\nDisallow: /admin/\nDisallow: /games/\nDisallow: /lobby/\n", content_type="text/plain"
    )
