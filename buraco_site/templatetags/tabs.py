"""The tabs that lead around the site, and which of them a page belongs to."""

from typing import NamedTuple

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

register = template.Library()


class Tab(NamedTuple):
    route: str
    icon: str
    label: str | Promise
    covers: tuple[str, ...] = ()
    """How the names of the other routes under this tab begin."""


class ShownTab(NamedTuple):
    tab: Tab
    address: str
    current: str
    """The value of `aria-current`: “page” on the tab's own page, “true” on one beneath it, and otherwise empty."""


_FRIENDS = Tab("friends:friends", "friends", _("Friends"), ("block", "friends:", "shop:choose", "shop:give"))
_TABS = (
    Tab(
        "home",
        "cards",
        _("Games"),
        (
            "games:chat",
            "games:replay",
            "games:resign",
            "games:review",
            "games:shuffle",
            "games:why",
            "matches:compare",
            "matches:invite",
            "matches:list",
            "matches:match",
            "together:",
        ),
    ),
    Tab(
        "lobby:lobby",
        "plus",
        _("New game"),
        ("lobby:", "games:play", "rule_sets:", "matches:challenge", "matches:new", "matches:rematch"),
    ),
    Tab(
        "club",
        "cup",
        _("Club"),
        (
            "leaderboard",
            "games:daily",
            "games:earlier-daily",
            "games:puzzle",
            "games:puzzles",
            "games:upload",
            "rules",
            "shop:item",
            "shop:presents",
            "shop:shop",
            "shop:stuff",
            "tournaments:",
        ),
    ),
    _FRIENDS,
    Tab(
        "me",
        "me",
        pgettext_lazy("a tab", "Me"),
        ("account", "coins", "delete-account", "games:options", "inbox:", "keys:", "language", "shop:face"),
    ),
)
# Every other page would only send a suspended or warned player back to the moderators' messages.
_TABS_WHILE_RESTRICTED = (
    Tab("moderation:messages", "chat", _("Messages")),
    Tab("rules", "book", _("Rules")),
    Tab("language", "globe", _("Language")),
    Tab("account_logout", "leave", _("Sign out")),
)


@register.simple_tag(takes_context=True)
def tabs(context: template.Context) -> list[ShownTab]:
    """The page for a server error is drawn without a request."""
    request: HttpRequest | None = context.get("request")
    offered = _TABS_WHILE_RESTRICTED if getattr(request, "is_restricted", False) else _TABS
    if request and is_on_way_to_friends(request):
        return [ShownTab(tab, reverse(tab.route), "true" if tab is _FRIENDS else "") for tab in offered]
    return [ShownTab(tab, reverse(tab.route), _current(tab, _route_of(request))) for tab in offered]


@register.filter
def is_on_way_to_friends(request: HttpRequest) -> bool:
    """Whether the visitor asked for the Friends tab, which is for members, and got a form to sign in or up."""
    if _route_of(request) not in ("account_login", "account_signup"):
        return False
    return request.GET.get("next") == reverse(_FRIENDS.route)


def _route_of(request: HttpRequest | None) -> str:
    return request.resolver_match.view_name if request and request.resolver_match else ""


def _current(tab: Tab, page: str) -> str:
    if page == tab.route:
        return "page"
    return "true" if page.startswith(tab.covers) else ""
