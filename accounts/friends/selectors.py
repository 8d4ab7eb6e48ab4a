"""Lists of friends, requests, blocks and the players who are here. Each is one query, however long it is."""

from datetime import datetime, timedelta
from enum import StrEnum

from django.db.models import Case, Exists, OuterRef, Q, QuerySet, Value, When

from accounts.friends.models import Block, Friendship, LiftedBlock, Presence
from accounts.models import User

# A web process that has not reported for this long has crashed.
LONGEST_SILENCE = timedelta(seconds=30)


class Relationship(StrEnum):
    """How a player stands to the viewer."""

    NONE = "none"
    SELF = "self"
    FRIEND = "friend"
    ASKED = "asked"
    """The viewer has sent them a friend request."""
    ASKING = "asking"
    """They have sent the viewer one."""
    BLOCKED = "blocked"
    """The viewer has blocked them. Nobody is shown that they have been blocked."""


def friends_of(*user_ids: int) -> QuerySet[User]:
    accepted = Friendship.objects.filter(is_accepted=True)
    return User.objects.filter(
        Q(id__in=accepted.filter(asker__in=user_ids).values("asked"))
        | Q(id__in=accepted.filter(asked__in=user_ids).values("asker"))
    )


def asking(user: User) -> QuerySet[User]:
    """Those whose friend requests wait for the user's answer."""
    return User.objects.filter(friendships_asked__asked=user, friendships_asked__is_accepted=False)


def asked_by(user: User) -> QuerySet[User]:
    """Those who have yet to answer the user's friend requests."""
    return User.objects.filter(friendships_offered__asker=user, friendships_offered__is_accepted=False)


def blocked_by(user: User) -> QuerySet[User]:
    return User.objects.filter(blocks_against__blocker=user)


def blocked_either_way(user: User) -> QuerySet[User]:
    """Those whom the user has blocked, and those who have blocked the user."""
    return User.objects.filter(
        Q(id__in=user.blocks.values("blocked")) | Q(id__in=user.blocks_against.values("blocker"))
    )


def is_reachable(user: User, now: datetime) -> bool:
    """Whether the user can be sent a request, a present or a challenge, blocks aside."""
    return user.is_active and user.is_member and not user.is_suspended(now)


def within_reach(user: User, people: QuerySet[User], now: datetime) -> dict[User, bool]:
    """For each of these people, whether the user could challenge them. It is one query."""
    marked = people.annotate(is_blocked=Exists(blocked_either_way(user).filter(id=OuterRef("id"))))
    return {other: is_reachable(other, now) and not other.is_blocked for other in marked}


def was_blocked(user: User, other: OuterRef, moment: OuterRef) -> Exists:
    """Whether a block that has since been lifted stood between the two at that moment."""
    between = LiftedBlock.objects.filter(Q(blocker=user, blocked=other) | Q(blocker=other, blocked=user))
    return Exists(between.filter(Q(made_at=None) | Q(made_at__lte=moment), lifted_at__gt=moment))


def connected(now: datetime) -> QuerySet[Presence]:
    """Everyone's open pages, even of those who appear offline. It must not be shown as a list of names."""
    return Presence.objects.filter(process__heard_at__gt=now - LONGEST_SILENCE)


def named_like(text: str) -> QuerySet[User]:
    return User.objects.members().filter(User.objects.name_like(text))


def here(viewer: User, now: datetime) -> QuerySet[User]:
    """The other members who are online, and whom the viewer may see."""
    present = User.objects.members().filter(id__in=_presences(now).values("user"))
    return present.exclude(id=viewer.id).exclude(id__in=blocked_either_way(viewer))


def with_relationship(viewer: User, people: QuerySet[User], now: datetime) -> QuerySet[User]:
    """Add each one's `relationship` to the viewer, as well as `is_here`."""
    mine = viewer.friendships_asked.filter(asked=OuterRef("id"))
    theirs = viewer.friendships_offered.filter(asker=OuterRef("id"))
    relationship = Case(
        When(id=viewer.id, then=Value(Relationship.SELF.value)),
        When(Exists(viewer.blocks.filter(blocked=OuterRef("id"))), then=Value(Relationship.BLOCKED.value)),
        When(Exists(mine.filter(is_accepted=False)), then=Value(Relationship.ASKED.value)),
        When(Exists(theirs.filter(is_accepted=False)), then=Value(Relationship.ASKING.value)),
        When(Exists(mine) | Exists(theirs), then=Value(Relationship.FRIEND.value)),
        default=Value(Relationship.NONE.value),
    )
    return with_presence(viewer, people, now).annotate(relationship=relationship)


def with_presence(viewer: User, people: QuerySet[User], now: datetime) -> QuerySet[User]:
    """Add `is_here` to each, and put those who are here first."""
    hides_from_viewer = Block.objects.filter(blocked=viewer).values("blocker")
    is_here = Exists(_presences(now).filter(user=OuterRef("id")).exclude(user__in=hides_from_viewer))
    return people.annotate(is_here=is_here).order_by("-is_here", "name_key")


def _presences(now: datetime) -> QuerySet[Presence]:
    return connected(now).filter(user__appears_offline=False)
