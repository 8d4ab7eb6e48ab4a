"""Signs out whoever came in by a personal link that has been replaced or turned off, or whose user is now staff."""

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from accounts.keys import sessions
from common.http import GetResponse


def link_middleware(get_response: GetResponse) -> GetResponse:
    def middleware(request: HttpRequest) -> HttpResponse:
        if sessions.has_lost_its_link(request):
            auth.logout(request)
            messages.warning(request, _("You were signed out, because the link that you came in by no longer works."))
        return get_response(request)

    return middleware
