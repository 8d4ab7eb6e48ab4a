"""Opens a link that was pasted with the punctuation round it, as in “come to https://example.org/lobby/7/.”"""

import unicodedata
from http import HTTPStatus
from urllib.parse import unquote_plus

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import is_valid_path
from django.utils.encoding import escape_uri_path

from common.http import GetResponse

# The parameters that end the links which people pass on. In any other, such as a name, punctuation may be meant.
_PASSED_ON = ("invitation", "from", "turn", "page")


def pasted_link_middleware(get_response: GetResponse) -> GetResponse:
    """Redirect to the address without what is stuck to its end. A path that has a page of its own is left alone."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method not in ("GET", "HEAD"):
            return get_response(request)
        query = request.META.get("QUERY_STRING", "")
        clean_query = _clean_query(query)
        if clean_query != query and is_valid_path(request.path):
            return _redirect(request.path, clean_query)
        response = get_response(request)
        if response.status_code == HTTPStatus.NOT_FOUND and (path := _clean_path(request.path)):
            return _redirect(path, query)
        return response

    return middleware


def unstuck(text: str) -> str:
    """The text without the punctuation, spaces and emoji at its end. A key may end in `-` or `_`, so these stay."""
    text = text.replace("%20", " ")  # Some apps escape a link twice.
    end = len(text)
    while end and not _can_end_a_link(text[end - 1]):
        end -= 1
    return text[:end]


def _can_end_a_link(letter: str) -> bool:
    is_emoji_selector = letter == "\ufe0f"
    return letter in "-_" or (unicodedata.category(letter)[0] in "LMN" and not is_emoji_selector)


def _clean_path(path: str) -> str | None:
    """The path that was probably meant, if it differs and has a route."""
    folder, _slash, last = path.rpartition("/")
    if last and not unstuck(last).strip("-_"):
        guesses = [f"{folder}/"]
    elif last and is_valid_path(f"{path}/"):
        return None  # Django adds the slash and tries that first, since a player's name may end in a full stop.
    else:
        guesses = [f"{unstuck(path)}/", unstuck(path)]
    meant = next(filter(is_valid_path, guesses), None)
    return meant if meant != path else None


def _clean_query(query: str) -> str:
    """Only the last value is cleaned, and only if it is one word."""
    others, ampersand, last = query.rpartition("&")
    name, _equals, value = last.partition("=")
    word = unstuck(unquote_plus(value))
    if name not in _PASSED_ON or not (word.isascii() and word.replace("-", "").replace("_", "").isalnum()):
        return query
    return f"{others}{ampersand}{name}={word}"


def _redirect(path: str, query: str) -> HttpResponseRedirect:
    address = escape_uri_path(path)
    return HttpResponseRedirect(f"{address}?{query}" if query else address)
