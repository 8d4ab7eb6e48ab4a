"""Who is here. Each web process counts its own sockets, and reports to the database so that all of them agree."""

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
from django.db.models import Q
from django.utils import timezone

from accounts.friends.models import Presence, WebProcess
from accounts.friends.selectors import LONGEST_SILENCE, friends_of
from accounts.friends.signals import presence_changed
from accounts.models import User
from common import sockets

logger = logging.getLogger(__name__)

# The channel group of the pages that list who is here.
WATCHERS = "here"
# Going from one page to the next closes a socket and opens another, and is no departure.
LINGER_SECONDS = 5
_CHECK_EVERY_SECONDS = 1
# Often enough that a lost report or two is not taken for a crash.
_REPORT_EVERY_SECONDS = LONGEST_SILENCE.total_seconds() / 3


class PresenceTracker:
    """Counts each member's sockets on this process, and reports in batches. Use it only on the server's event loop."""

    def __init__(self) -> None:
        self._process_id = uuid4()
        self._sockets: Counter[int] = Counter()
        self._left_at: dict[int, float] = {}
        self._reporter: asyncio.Task[None] | None = None

    def arrive(self, user_id: int) -> None:
        self._sockets[user_id] += 1
        if self._reporter is None or self._reporter.done():
            # In a context of its own, because it outlives this socket.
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
        """Report at each change and at regular times, until the last departure has been reported."""
        reported: set[int] = set()
        reported_at = 0.0
        while True:
            here = self._here()
            if not here and not reported:
                return
            if here != reported or monotonic() - reported_at > _REPORT_EVERY_SECONDS:
                try:
                    await database_sync_to_async(report)(self._process_id, here, timezone.now())
                except Exception as error:  # noqa: BLE001 - the next report makes it good
                    logger.warning("Could not note who is here: %s", error)
                    await asyncio.sleep(_REPORT_EVERY_SECONDS)
                else:
                    reported = here
                    reported_at = monotonic()
            await asyncio.sleep(_CHECK_EVERY_SECONDS)


tracker = PresenceTracker()


@transaction.atomic
def report(process_id: UUID, user_ids: Set[int], now: datetime) -> None:
    """Store who is connected to a web process. Each report is whole, so a lost one does no harm."""
    process, _is_new = WebProcess.objects.update_or_create(id=process_id, defaults={"heard_at": now})
    known = set(process.presences.values_list("user", flat=True))
    departed = known - user_ids
    arrived = user_ids - known
    process.presences.filter(user__in=departed).delete()
    Presence.objects.bulk_create(Presence(process=process, user_id=user_id) for user_id in arrived)
    _announce({*departed, *arrived})


@transaction.atomic
def forget_crashed(now: datetime) -> None:
    """Delete the processes that have fallen silent, and tell open pages. Lists already leave their visitors out."""
    # A report from the future was made before the system clock was set back.
    is_silent = Q(heard_at__lte=now - LONGEST_SILENCE) | Q(heard_at__gt=now + LONGEST_SILENCE)
    silent = list(WebProcess.objects.select_for_update().filter(is_silent))
    _announce(set(Presence.objects.filter(process__in=silent).values_list("user", flat=True)))
    WebProcess.objects.filter(id__in=[process.id for process in silent]).delete()


def set_hidden(user: User, *, is_hidden: bool) -> None:
    user.appears_offline = is_hidden
    user.save(update_fields=["appears_offline"])
    _refresh_pages_showing([user.id])


def _announce(user_ids: Collection[int]) -> None:
    """Tell pages that these users have come or gone. Even its timing would give away one who appears offline."""
    visible = User.objects.filter(id__in=user_ids, appears_offline=False)
    _refresh_pages_showing(list(visible.values_list("id", flat=True)))


def _refresh_pages_showing(user_ids: Collection[int]) -> None:
    if user_ids:
        friends = friends_of(*user_ids).filter(presences__isnull=False).values_list("id", flat=True)
        sockets.send([(WATCHERS, {"topic": "here"}), *sockets.topic_changed("friends", set(friends))])
        presence_changed.send(User, user_ids=user_ids)
