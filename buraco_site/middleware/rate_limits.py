"""Which limit each request counts against, and the 429 that answers one too many."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts import names
from common import rate_limits
from common.http import wants_fragment
from common.rate_limits import Limit, TooOftenError

_LONGEST_LOGIN = 320  # That of an e-mail address.
# A stranger who posts to one of these becomes a guest.
_OPEN_TO_GUESTS = ("games:play", "games:again", "games:earlier-daily", "games:options", "shop:face", "rule_sets:new")
_POSTS_BY_ADDRESS = {
    "games:upload": rate_limits.UPLOADS,
    "account_login": rate_limits.SIGN_INS,
    "admin:login": rate_limits.SIGN_INS,
    "keys:enter": rate_limits.SIGN_INS,
    "mfa_login_webauthn": rate_limits.SIGN_INS,
    "moderation:help": rate_limits.HELP,
    "account_signup": rate_limits.SIGN_UPS,
    "sit-down": rate_limits.SIGN_UPS,
    "enter-match": rate_limits.SIGN_UPS,
    "enter-tournament": rate_limits.SIGN_UPS,
}
_POSTS_BY_PLAYER = {
    "games:table": rate_limits.MOVES,
    "games:resign": rate_limits.MOVES,
    "games:play": rate_limits.NEW_GAMES,
    "games:again": rate_limits.NEW_GAMES,
    "games:earlier-daily": rate_limits.NEW_GAMES,
    "games:daily": rate_limits.NEW_GAMES,
    "games:rematch": rate_limits.NEW_GAMES,
    "lobby:new": rate_limits.NEW_GAMES,
    "lobby:play-now": rate_limits.NEW_GAMES,
    "lobby:join": rate_limits.NEW_GAMES,
    "lobby:challenge": rate_limits.CHALLENGES,
    "lobby:rematch": rate_limits.CHALLENGES,
    "lobby:invite": rate_limits.CHALLENGES,
    "matches:new": rate_limits.NEW_GAMES,
    "matches:join": rate_limits.NEW_GAMES,
    "matches:play": rate_limits.NEW_GAMES,
    "matches:challenge": rate_limits.CHALLENGES,
    "matches:rematch": rate_limits.CHALLENGES,
    "matches:invite": rate_limits.CHALLENGES,
    "tournaments:new": rate_limits.NEW_GAMES,
    "tournaments:new-in-clubhouse": rate_limits.NEW_GAMES,
    "tournaments:new-league": rate_limits.NEW_GAMES,
    "tournaments:enter": rate_limits.CHALLENGES,
    "tournaments:with-partner": rate_limits.CHALLENGES,
    "games:review": rate_limits.REVIEWS,
    "games:why": rate_limits.WHYS,
    "games:chat": rate_limits.CHAT,
    "lobby:chat": rate_limits.CHAT,
    "shop:give": rate_limits.PRESENTS,
    "friends:befriend": rate_limits.FRIEND_REQUESTS,
    "keys:link": rate_limits.KEYS,
    "keys:passkeys": rate_limits.KEYS,
    "moderation:report": rate_limits.REPORTS,
}
# The forms that check a password, each with the field that names the account, unless it is the one signed in.
_PASSWORD_FORMS = {
    "account_login": "login",
    "admin:login": "username",
    "account_change_password": "",
    "account_reauthenticate": "",
    "delete-account": "",
}

# Each is a limit, and the player or address that it is counted against.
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
        guesses = _guesses(request, route, address)
        request.password_guesses = guesses  # type: ignore[attr-defined]
        try:
            for limit, who in (*_charges(request, route, address), *guesses):
                limit.spend(who)
        except TooOftenError as error:
            return _too_many(request, error)
        return None


def _charges(request: HttpRequest, route: str, address: str) -> Charges:
    player = request.user.pk
    charges: Charges = []
    if player:
        charges.append((rate_limits.REQUESTS, player))
        if route == "export":
            charges.append((rate_limits.EXPORTS, player))
    else:
        charges.append((rate_limits.STRANGERS_REQUESTS, address))
    if player and route == "games:table" and _gets_a_hint(request):
        return [*charges, (rate_limits.HINTS, player)]
    if request.method != "POST":
        return charges
    if route in _POSTS_BY_ADDRESS:
        charges.append((_POSTS_BY_ADDRESS[route], address))
    elif player and route in _POSTS_BY_PLAYER:
        charges.append((_POSTS_BY_PLAYER[route], player))
    elif route in _OPEN_TO_GUESTS:
        charges.append((rate_limits.GUESTS, address))
    return charges


def _gets_a_hint(request: HttpRequest) -> bool:
    """Without htmx, the button's POST only redirects to an address that gives the hint."""
    if request.method == "POST":
        return wants_fragment(request) and request.POST.get("tool") == "hint"
    return request.GET.get("tool") == "hint"


def _guesses(request: HttpRequest, route: str, address: str) -> Charges:
    """The charges for trying a password. Every spelling of a name, on the site or in the admin, shares one count."""
    if request.method != "POST" or route not in _PASSWORD_FORMS:
        return []
    account: object = request.user.pk
    if field := _PASSWORD_FORMS[route]:
        login = request.POST.get(field, "")[:_LONGEST_LOGIN]
        account = f"name/{names.plain_key_of(login)}"
    return [(rate_limits.FAILURES, address), (rate_limits.GUESSES, account)]


def _too_many(request: HttpRequest, error: TooOftenError) -> HttpResponse:
    if wants_fragment(request):
        response = HttpResponse(str(error), content_type="text/plain; charset=utf-8")
    else:
        response = render(request, "429.html", {"explanation": str(error)})
    response.status_code = HTTPStatus.TOO_MANY_REQUESTS
    response["Retry-After"] = error.wait
    return response
