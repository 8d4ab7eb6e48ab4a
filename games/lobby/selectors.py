"""Queries about tables."""

from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.db.models import BigIntegerField, Exists, OuterRef, Prefetch, Q, QuerySet

from accounts.friends.selectors import connected, friends_of, within_reach
from accounts.models import User
from common import queries, site_controls
from games.choices import LIVE_CLOCKS
from games.lobby.models import PRESENCE, Invitation, Place, Table
from games.models import Game

_NEWS_LASTS = timedelta(days=7)


def with_people(tables: QuerySet[Table]) -> QuerySet[Table]:
    return tables.prefetch_related(
        Prefetch("places", Place.objects.select_related("user")),
        Prefetch("invitations", Invitation.objects.select_related("sender", "receiver")),
    )


def open_tables() -> QuerySet[Table]:
    return with_people(Table.objects.filter(status=Table.Status.OPEN)).order_by("created_at")


def listed_tables() -> QuerySet[Table]:
    """The open tables that the lobby shows to everyone, with the pledges that a tap on a chair cuts."""
    return open_tables().filter(is_private=False, is_challenge=False).select_related("pledge")


def places_of_those_here(now: datetime) -> QuerySet[Place]:
    """The places of players who have any page of the site open. Without scripts, the waiting room's reloads count."""
    return Place.objects.filter(Q(seen_at__gte=now - PRESENCE) | Q(user__in=connected(now).values("user")))


def without_deserted(tables: QuerySet[Table], viewer_id: int | None, now: datetime) -> QuerySet[Table]:
    """Leave out the live tables at which nobody is here, other than the viewer's own."""
    attended = places_of_those_here(now) | Place.objects.filter(user=viewer_id)
    return tables.filter(~Q(clock__in=LIVE_CLOCKS) | Exists(attended.filter(table=OuterRef("id"))))


def closed_unseen(user: User, now: datetime) -> QuerySet[Table]:
    """The tables that have lately closed on the user, who has not looked at them since."""
    recent = Table.objects.filter(places__user=user, places__has_news=True, expires_at__gt=now - _NEWS_LASTS)
    return with_people(recent).order_by("-expires_at")


def open_tables_of(user: User) -> QuerySet[Table]:
    """The open tables at which the user is seated or invited."""
    # Every page asks, and there are nearly always none. With no ids, the second query is never sent.
    return open_tables().filter(id__in=[table_id for (table_id,) in _open_table_ids(user.id)])


@queries.compiled_once(BigIntegerField())
def _open_table_ids(user_id: int) -> QuerySet[Place, tuple[UUID]]:
    seated = Place.objects.filter(user=user_id, table__status=Table.Status.OPEN)
    invited = Invitation.objects.filter(receiver=user_id, table__status=Table.Status.OPEN, is_declined=False)
    return seated.order_by().values_list("table").union(invited.order_by().values_list("table"))


def friends_to_invite(user: User, table: Table) -> QuerySet[User]:
    """The user's friends who are not seated at the table and have not been invited to it."""
    return friends_of(user.id).exclude(places__table=table).exclude(invitations__table=table)


def bet_for_rematch(game: Game) -> int:
    """The same bet, unless the host has since ruled it out."""
    if not game.bet and site_controls.current().allows_no_bet:
        return 0
    return max(game.bet, int(settings.MINIMUM_BET))


def can_offer_rematch(user: User, game_id: UUID, now: datetime) -> bool:
    """Whether everyone else who sat in the game could be challenged by the user."""
    others = User.objects.filter(seats__game=game_id).exclude(id=user.id)
    return all(within_reach(user, others, now).values())
