"""Which limit each request counts against, and the 429 that answers one too many."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts import names
from common import rate_limits
from common.rate_limits import Limit, TooOftenError

_OPEN_TO_GUESTS = ("games:play", "games:again", "games:earlier-daily")
_POSTS_BY_ADDRESS = {
    "games:upload": rate_limits.UPLOADS,
    "account_login": rate_limits.SIGN_INS,
    "admin:login": rate_limits.SIGN_INS,
    "account_signup": rate_limits.SIGN_UPS,
}
_POSTS_BY_PLAYER = {
    **dict.fromkeys(("games:table", "games:resign"), rate_limits.MOVES),
    **dict.fromkeys(
        (*_OPEN_TO_GUESTS, "games:daily", "games:rematch", "lobby:new", "lobby:play-now", "lobby:join"),
        rate_limits.NEW_GAMES,
    ),
    **dict.fromkeys(("lobby:challenge", "lobby:rematch", "lobby:invite"), rate_limits.CHALLENGES),
    "games:review": rate_limits.REVIEWS,
    "games:chat": rate_limits.CHAT,
    "shop:give": rate_limits.PRESENTS,
    "friends:befriend": rate_limits.FRIEND_REQUESTS,
    "moderation:report": rate_limits.REPORTS,
}
# The field that names the account, where it is not the one signed in.
_PASSWORD_FORMS = {
    "account_login": "login",
    "admin:login": "username",
    "account_change_password": "",
    "account_reauthenticate": "",
    "delete-account": "",
}

Charges = list[tuple[Limit, object]]


class RateLimitMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        # A guess is charged beforehand, so that many at once cannot pass, and given back if it was right.
        if response.status_code in (HTTPStatus.FOUND, HTTPStatus.SEE_OTHER):
            for limit, who in getattr(request, "password_guesses", ()):
                limit.refund(who)
        return response

    def process_view(self, request: HttpRequest, *_view: Any) -> HttpResponse | None:
        route = request.resolver_match.view_name if request.resolver_match else ""
        address = rate_limits.network_of(request.META.get("REMOTE_ADDR", ""))
        guesses = request.password_guesses = _guesses(request, route, address)  # type: ignore[attr-defined]
        try:
            for limit, who in (*_charges(request, route, address), *guesses):
                limit.spend(who)
        except TooOftenError as error:
            return _too_many(request, error)
        return None


def _charges(request: HttpRequest, route: str, address: str) -> Charges:
    player = request.user.pk
    charges: Charges = [(rate_limits.REQUESTS, player) if player else (rate_limits.STRANGERS_REQUESTS, address)]
    if player and route == "export":
        charges.append((rate_limits.EXPORTS, player))
    if request.method != "POST":
        return charges
    if route in _POSTS_BY_ADDRESS:
        charges.append((_POSTS_BY_ADDRESS[route], address))
    elif player and route in _POSTS_BY_PLAYER:
        charges.append(
            (
                rate_limits.HINTS
                if request.POST.get("tool") == "hint" and route == "games:table"
                else _POSTS_BY_PLAYER[route],
                player,
            )
        )
    elif route in _OPEN_TO_GUESTS:
        charges.append((rate_limits.GUESTS, address))
    return charges


def _guesses(request: HttpRequest, route: str, address: str) -> Charges:
    """Every way of typing a name, at either door, shares one allowance."""
    if request.method != "POST" or route not in _PASSWORD_FORMS:
        return []
    field = _PASSWORD_FORMS[route]
    account = f"name/{names.key_of(request.POST.get(field, '')[:320])}" if field else request.user.pk
    return [(rate_limits.FAILURES, address), (rate_limits.GUESSES, account)]


def _too_many(request: HttpRequest, error: TooOftenError) -> HttpResponse:
    if getattr(request, "htmx", False):
        response = HttpResponse(str(error), content_type="text/plain; charset=utf-8")
    else:
        response = render(request, "429.html", {"explanation": str(error)})
    response.status_code, response["Retry-After"] = HTTPStatus.TOO_MANY_REQUESTS, error.wait
    return response
