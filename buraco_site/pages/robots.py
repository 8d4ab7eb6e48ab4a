"""Keeps search engines out of games, the lobby and the admin. Chat apps may fetch an invitation for its preview."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

_RULES = """\
User-agent: *
Disallow: /admin/
Disallow: /games/
Disallow: /lobby/

User-agent: facebookexternalhit
User-agent: Twitterbot
Disallow: /admin/
Disallow: /games/
"""


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_RULES, content_type="text/plain")
