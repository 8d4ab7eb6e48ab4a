"""The badge in every page's header, which leads to whatever waits for the player, and the tabs' badges."""

from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import quote

from django import template
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from buraco_site.pages.pending_actions import PendingAction, PendingRequests
from games.models import Game
from games.selectors import organised_live_games

register = template.Library()


class Badge(NamedTuple):
    address: str
    label: str
    number: int
    is_turn: bool = False


class TabCounts(NamedTuple):
    games: int
    friends: int


@register.simple_tag
def actions_elsewhere(actions: Sequence[PendingAction], here: str) -> list[PendingAction]:
    """All but a turn in the game on the page."""
    return [action for action in actions if action.is_table or action.id != here]


@register.simple_tag
def header_badge(actions: Sequence[PendingAction], requests: Sequence[PendingRequests], here: str) -> Badge | None:
    """Turns and tables come before presents and friend requests. `here` is the id of the game or table on the page."""
    if actions:
        first = actions[0]
        # A table's question, such as “Rematch?”, would not describe the others.
        label = _("For you") if first.is_table and len(actions) > 1 else first.label
        return Badge(f"{reverse('next-game')}?after={quote(here)}", label, len(actions), is_turn=not first.is_table)
    if requests:
        address = requests[0].path if len(requests) == 1 else reverse("home")  # Home lists every kind.
        return Badge(address, _("For you"), sum(pending.number for pending in requests))
    return None


@register.simple_tag
def tab_counts(actions: Sequence[PendingAction], requests: Sequence[PendingRequests]) -> TabCounts:
    """Friend requests are always on their own tab. As in the header, presents are counted only if no action waits."""
    friends = sum(pending.number for pending in requests if pending.path == reverse("friends:friends"))
    presents = sum(pending.number for pending in requests) - friends
    return TabCounts(games=len(actions) or presents, friends=friends)


@register.simple_tag
def calling_table(user: User, here: str) -> Game | None:
    """A live table that waits for the user. Nobody is called away from one such table to another."""
    games = organised_live_games(user.id)
    is_at_one = any(str(game.id) == here for game in games)
    return games[0] if games and not is_at_one else None
