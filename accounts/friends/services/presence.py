"""Who is here, in the database, so that every server gives the same answer."""

import asyncio
import logging
from collections import Counter
from collections.abc import Collection, Set
from contextvars import Context
from datetime import datetime
from time import monotonic
from uuid import UUID, uuid4

from channels.db import database_sync_to_async
from django.db import transaction
from django.utils import timezone

from accounts.friends import selectors
from accounts.friends.models import Presence, WebProcess
from accounts.friends.selectors import LONGEST_SILENCE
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


logger = logging.getLogger(__name__)


# Going from one page to the next closes a socket and opens another, and is no departure.
LINGER_SECONDS = 5


_LOOK_SECONDS = 1


_REPORT_SECONDS = LONGEST_SILENCE.total_seconds() / 3


class PresenceTracker:
    """Used only on the server's event loop."""

    def __init__(self) -> None:
        self._id = uuid4()
        self._sockets: Counter[int] = Counter()
        self._left_at: dict[int, float] = {}
        self._reporter: asyncio.Task[None] | None = None

    def arrive(self, user_id: int) -> None:
        self._sockets[user_id] += 1
        if self._reporter is None or self._reporter.done():
            self._reporter = asyncio.create_task(self._keep_reporting(), context=Context())

    def leave(self, user_id: int) -> None:
        self._sockets[user_id] -= 1
        if not self._sockets[user_id]:
            del self._sockets[user_id]
            self._left_at[user_id] = monotonic()

    def _here(self) -> set[int]:
        self._left_at = {user_id: at for user_id, at in self._left_at.items() if monotonic() - at < LINGER_SECONDS}
        return self._sockets.keys() | self._left_at.keys()

    async def _keep_reporting(self) -> None:
        reported: set[int] = set()
        reported_at = 0.0
        while (here := self._here()) or reported:
            if here != reported or monotonic() - reported_at > _REPORT_SECONDS:
                try:
                    await database_sync_to_async(report)(self._id, here, timezone.now())
                except Exception as error:  # noqa: BLE001 - the next report makes it good
                    logger.warning("Could not note who is here: %s", error)
                    await asyncio.sleep(_REPORT_SECONDS)
                else:
                    reported, reported_at = here, monotonic()
            await asyncio.sleep(_LOOK_SECONDS)


tracker = PresenceTracker()
