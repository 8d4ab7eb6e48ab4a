"""Queries about matches."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import F, Q, QuerySet

from accounts.friends.selectors import friends_of, within_reach
from accounts.models import User
from games.matches.models import Entrant, Match
from games.models import Deal, Game

# For this long after its end, a match stays on the home page.
_RECENT = timedelta(days=3)


def matches_of(user: User) -> QuerySet[Match]:
    """Those that the user is in, was in, or may still accept. The nearest deadline is first, and then the latest."""
    has_joined = Q(entrants__user=user, entrants__status__in=Entrant.JOINED)
    is_invited = Q(entrants__user=user, entrants__status=Entrant.Status.INVITED, finished_at=None)
    matches = Match.objects.filter(has_joined | is_invited).prefetch_related("entrants__user")
    return matches.order_by(F("finished_at").desc(nulls_first=True), "deadline", "id")


def current_matches_of(user: User, now: datetime) -> QuerySet[Match]:
    return matches_of(user).filter(Q(finished_at=None) | Q(finished_at__gt=now - _RECENT))


def invitations_to(user: User) -> QuerySet[Entrant]:
    return user.entrants.unanswered().select_related("invited_by", "match")


def deadline_of_game(game_id: UUID) -> datetime | None:
    """None once the game's match is over."""
    return Entrant.objects.running().filter(game=game_id).values_list("match__deadline", flat=True).first()


def played_deals(entrants: Iterable[Entrant]) -> dict[int, list[Deal]]:
    """The deals that each entrant has played out, in order, by the entrant's id. They hold scores, and no cards."""
    owners = {entrant.game_id: entrant.id for entrant in entrants if entrant.game_id}
    played = Deal.objects.filter(game__in=owners).exclude(ending__in=("", Deal.Ending.ABANDONED))
    found = defaultdict(list)
    for deal in played.only("game", "number", "sheet"):
        found[owners[deal.game_id]].append(deal)
    return found


def games_of(match: Match) -> QuerySet[Game]:
    """The attempts that have begun."""
    return Game.objects.filter(shared_deck=match.deck_id)


def friends_to_invite(user: User, match: Match) -> QuerySet[User]:
    return friends_of(user.id).exclude(entrants__match=match)


def rivals_again(user: User, match: Match, now: datetime) -> list[User]:
    """The match's other players who can still be challenged."""
    others = User.objects.filter(id__in=match.entrants.joined().values("user")).exclude(id=user.id)
    return [other for other, can_be_challenged in within_reach(user, others, now).items() if can_be_challenged]


def history_of(user: User) -> list[Any]:
    """The user's own part in each match, for the export of their data."""
    terms = ("mode", "rules_name", "length", "bet", "created_at", "deadline", "finished_at", "outcome")
    own = ("match", "status", "game", "lead", "has_won", "coins", "points")
    return list(user.entrants.values(*own, **{name: F(f"match__{name}") for name in terms}))
