"""Leaderboards. They read one row for each player, so they do not slow down as games pile up."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.db.models import Case, F, Q, QuerySet, When, Window
from django.db.models.functions import Rank
from django.utils.translation import gettext_lazy as _

from accounts.friends.selectors import friends_of
from accounts.models import User
from games.models import Rating, Tally
from games.models.ratings import PROVISIONAL_GAMES

SKILL = "skill"
TITLES = {"week": _("This week"), "month": _("This month"), "all": _("All time"), SKILL: _("Skill")}


class LeaderboardRow(NamedTuple):
    place: int
    user: User
    points: int | None
    rating: Rating | None


@dataclass(frozen=True)
class Leaderboard:
    key: str
    now: datetime
    among_friends_of: User | None = None

    @property
    def is_by_skill(self) -> bool:
        return self.key == SKILL

    def players(self) -> QuerySet[User]:
        """The players from the best down, each with a `place`. Equal scores share one."""
        order = [-F("score")]
        if self.is_by_skill:
            order.insert(0, -F("is_established"))  # Provisional ratings come after all the others.
        place = Window(Rank(), order_by=order)
        return self._scored().select_related("rating").annotate(place=place).order_by("place", "name_key")

    def rows(self, players: Sequence[User]) -> list[LeaderboardRow]:
        return [self._row(user, user.place) for user in players]  # type: ignore[attr-defined]

    def row_of(self, user: User) -> LeaderboardRow | None:
        """One player's row, wherever on the board it is."""
        scored = self._scored()
        mine = scored.filter(id=user.id).first()
        if mine is None:
            return None
        ahead = Q(score__gt=mine.score)  # type: ignore[attr-defined]
        if self.is_by_skill and mine.rating.is_provisional:
            ahead |= Q(is_established=1)
        elif self.is_by_skill:
            ahead &= Q(is_established=1)
        return self._row(mine, scored.filter(ahead).count() + 1)

    def _row(self, user: User, place: int) -> LeaderboardRow:
        points = None if self.is_by_skill else user.score  # type: ignore[attr-defined]
        return LeaderboardRow(place, user, points, rating_of(user))

    def _scored(self) -> QuerySet[User]:
        players = User.objects.members()
        if viewer := self.among_friends_of:
            players = players.filter(Q(id=viewer.id) | Q(id__in=friends_of(viewer.id)))
        if self.is_by_skill:
            is_established = Case(When(rating__games__gte=PROVISIONAL_GAMES, then=1), default=0)
            return players.filter(rating__games__gt=0).annotate(score=F("rating__mu"), is_established=is_established)
        period = getattr(Tally.periods_at(self.now), self.key)
        return players.filter(tallies__period=period, tallies__points__gt=0).annotate(score=F("tallies__points"))


def rating_of(user: User) -> Rating | None:
    rating = getattr(user, "rating", None)
    return rating if rating and rating.games else None
