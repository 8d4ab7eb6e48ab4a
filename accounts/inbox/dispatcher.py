"""Sends what is due, each message in a thread of its own, so that a slow server or recipient holds up no other.

Only the dispatcher's own thread uses the database. Several processes may each have one, since rows are claimed.
"""

import logging
import time
from collections import defaultdict, deque
from datetime import timedelta
from threading import Event, Thread

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from accounts.inbox import account_mail, delivery, smtp
from accounts.inbox.models import FIRST_RETRY, Channel
from accounts.inbox.parcels import Errand, Lane, Parcel

logger = logging.getLogger(__name__)

DATABASE_OUTAGE = (InterfaceError, OperationalError)

_MOST_AT_ONCE = {Channel.MAIL.value: 8, Channel.PUSH.value: 32}
# Mail servers allow few connections, so another is opened only while the last has lasted this long.
_MAIL_HEAD_START_SECONDS = 1.0
_REST_SECONDS = 15  # For a lane whose server is down.
_LOOK_EVERY_SECONDS = 2  # For what has fallen due while others are on their way.
_PAUSE_SECONDS = 0.25
_RENEW_WITH = timedelta(seconds=30)


class _Sending(Thread):
    """One parcel on its way. It is a daemon, so that a server that hangs cannot keep the process from stopping."""

    def __init__(self, lane: Lane, parcel: Parcel, on_end: Event) -> None:
        super().__init__(name="sender", daemon=True)
        self.lane = lane
        self.parcel = parcel
        self.started_at = time.monotonic()
        self.has_ended = False
        self.error: Exception | None = None
        self._on_end = on_end

    def run(self) -> None:
        try:
            self.parcel.message.send()
        except Exception as error:  # noqa: BLE001 - the dispatcher logs it
            self.error = error
        self.has_ended = True
        self._on_end.set()


class Dispatcher:
    def __init__(self, mail_head_start: float = _MAIL_HEAD_START_SECONDS) -> None:
        self._head_start = {Channel.MAIL.value: mail_head_start, Channel.PUSH.value: 0}
        self._waiting: dict[Lane, deque[Errand]] = {}
        self._sending: dict[str, _Sending] = {}
        self._resting_until: dict[Lane, float] = {}
        self._next_look = 0.0
        self._is_stopping = False
        self._something_happened = Event()

    def look_again(self) -> None:
        """Have the next step look for what is due. Any thread may call this."""
        self._next_look = 0.0
        self._something_happened.set()

    def stop(self) -> None:
        """Start nothing more. Any thread may call this."""
        self._is_stopping = True

    def step(self) -> bool:
        """Do what can be done without waiting, and say whether anything is left. It may be repeated after an error."""
        self._something_happened.clear()
        self._settle()
        self._renew_claims()
        if self._is_stopping:
            return bool(self._sending)
        if time.monotonic() >= self._next_look:
            self._look()
        self._start_next_in_each_lane()
        return bool(self._sending) or any(self._waiting.values())

    def wait(self) -> None:
        """Return when another step may find something to do."""
        self._something_happened.wait(_PAUSE_SECONDS)

    def _look(self) -> None:
        self._next_look = time.monotonic() + _LOOK_EVERY_SECONDS
        now = timezone.now()
        waiting = defaultdict[Lane, deque[Errand]](deque)
        for errand in (*account_mail.errands(now), *delivery.errands(now)):
            is_resting = time.monotonic() < self._resting_until.get(errand.lane, 0)
            if not is_resting and errand.key not in self._sending:
                waiting[errand.lane].append(errand)
        self._waiting = waiting

    def _start_next_in_each_lane(self) -> None:
        for lane, errands in self._waiting.items():
            if errands and self._has_room(lane):
                self._start(errands.popleft())
                self._something_happened.set()  # There may be room for the next too.

    def _has_room(self, lane: Lane) -> bool:
        ages = [time.monotonic() - each.started_at for each in self._sending.values() if each.lane == lane]
        return len(ages) < _MOST_AT_ONCE[lane.channel] and all(age >= self._head_start[lane.channel] for age in ages)

    def _start(self, errand: Errand) -> None:
        try:
            parcel = errand.prepare()
        except DATABASE_OUTAGE:
            raise
        except Exception:
            logger.exception("%s could not be prepared, and will be tried again", errand.key)
            return
        if parcel:
            sending = _Sending(errand.lane, parcel, self._something_happened)
            sending.start()
            self._sending[errand.key] = sending

    def _renew_claims(self) -> None:
        """Put off the retry of whatever is still on its way, or another process would send it too."""
        now = timezone.now()
        for sending in self._sending.values():
            for row in sending.parcel.rows:
                if row.send_after < now + _RENEW_WITH:
                    row.put_off(now + FIRST_RETRY)

    def _settle(self) -> None:
        for key, sending in list(self._sending.items()):
            if not sending.has_ended:
                continue
            try:
                self._store_outcome(key, sending)
            except DATABASE_OUTAGE:
                raise  # The outcome is kept for the next step, so that a mail that has gone is not sent again.
            except Exception:
                logger.exception("The outcome of %s could not be stored", key)
            del self._sending[key]

    def _store_outcome(self, key: str, sending: _Sending) -> None:
        parcel, error = sending.parcel, sending.error
        parcel.message.note_answers()
        if error is None:
            parcel.after_sending()
            return
        for row in parcel.rows:
            row.note_failure(str(error))
        if isinstance(error, OSError):
            logger.warning("%s could not be sent, and will be tried again: %s", key, error)
        else:
            logger.error("%s failed, and will be tried again", key, exc_info=error)
        if isinstance(error, smtp.ServerDownError):
            self._waiting.pop(sending.lane, None)
            self._resting_until[sending.lane] = time.monotonic() + _REST_SECONDS
