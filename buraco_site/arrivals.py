from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.middleware import note_visit
from accounts.models import User
from accounts.wallet.services import provide_for
from games.services.guests import adopt


def middleware(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Receives whoever has just signed up or in, by whichever door: their coins, and the games of their guest."""

    def receive(request: HttpRequest) -> HttpResponse:
        before = request.user.pk
        response = get_response(request)
        user = request.user
        if isinstance(user, User) and user.is_member and user.pk != before:
            if before is not None:
                adopt(before, user)
            provide_for(user, timezone.now())
            note_visit(request, user)
        return response

    return receive
