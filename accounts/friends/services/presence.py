"""Who is here, in the database, so that every server gives the same answer."""

from collections.abc import Collection, Set
from datetime import datetime
from uuid import UUID

from django.db import transaction

from accounts.friends import selectors
from accounts.friends.models import Presence, WebProcess
from accounts.models import User
from common import sockets

WATCHERS = "here"


@transaction.atomic
def report(process_id: UUID, user_ids: Set[int], now: datetime) -> None:
    """A server says who is connected to it. Each report is whole, so a lost one does no harm."""
    process, _is_new = WebProcess.objects.update_or_create(id=process_id, defaults={"heard_at": now})
    known = set(process.presences.values_list("user", flat=True))
    process.presences.filter(user__in=known - user_ids).delete()
    Presence.objects.bulk_create(Presence(process=process, user_id=user_id) for user_id in user_ids - known)
    _announce(known ^ user_ids)


@transaction.atomic
def forget_crashed(now: datetime) -> None:
    """Lists already leave their visitors out. This is so that open pages hear of it."""
    silent = list(WebProcess.objects.select_for_update().filter(heard_at__lte=now - selectors.LONGEST_SILENCE))
    _announce(set(Presence.objects.filter(process__in=silent).values_list("user", flat=True)))
    WebProcess.objects.filter(id__in=[process.id for process in silent]).delete()


def set_hidden(user: User, *, is_hidden: bool) -> None:
    user.appears_offline = is_hidden
    user.save(update_fields=["appears_offline"])
    _tell_about([user.id])


def _announce(user_ids: Collection[int]) -> None:
    """Not even the timing of a notice gives away someone who appears offline."""
    _tell_about(list(User.objects.filter(id__in=user_ids, appears_offline=False).values_list("id", flat=True)))


def _tell_about(user_ids: Collection[int]) -> None:
    if user_ids:
        friends = selectors.friends_of(*user_ids).filter(presences__isnull=False).values_list("id", flat=True)
        sockets.send([(WATCHERS, {"topic": "here"}), *sockets.topic_changed("friends", set(friends))])
