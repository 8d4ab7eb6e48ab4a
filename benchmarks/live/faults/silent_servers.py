"""A mail server and a push service that take every connection and never answer, beside all the other faults."""

import asyncio
import secrets
from base64 import urlsafe_b64encode
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import timedelta
from functools import partial

from django.utils import timezone

from accounts.inbox import push
from accounts.inbox.models import Letter
from accounts.inbox.services import notify
from games.models import Game
from games.notices import YOUR_TURN

from .. import fixtures
from ..measuring import CheckResult
from ..servers import eventually, free_port

_PORTS = {"mail": free_port(), "push": free_port()}
_PUSH_SERVICE = f"http://127.0.0.1:{_PORTS['push']}"
SETTINGS = {"EMAIL_URL": f"smtp://127.0.0.1:{_PORTS['mail']}", "BURACO_PUSH_SERVICES": _PUSH_SERVICE}
_GAMES = 2  # That makes more people to tell than the worker has processes.


@asynccontextmanager
async def running() -> AsyncIterator[Counter[str]]:
    """Give the site mail and pushes to send, and count the connections that it makes to each server."""
    calls = Counter[str]()
    callers: list[asyncio.StreamWriter] = []

    def keep_waiting(name: str, _reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        calls[name] += 1
        callers.append(writer)

    async with AsyncExitStack() as stack:
        for name, port in _PORTS.items():
            await stack.enter_async_context(await asyncio.start_server(partial(keep_waiting, name), "127.0.0.1", port))
        await fixtures.in_database(_queue_messages)
        try:
            yield calls
        finally:
            for writer in callers:
                writer.close()


def check(calls: Counter[str]) -> CheckResult:
    """The other checks show that games went on. This one shows that they had something to hang on."""

    def were_both_tried() -> bool:
        return calls.keys() == _PORTS.keys()

    with suppress(TimeoutError):
        eventually(were_both_tried, "a mail and a push to be tried")
    return CheckResult(were_both_tried(), f"{calls['mail']} mails and {calls['push']} pushes were left with no answer.")


def _queue_messages() -> None:
    now = timezone.now()
    for number in range(_GAMES):
        members = fixtures.sign_up_many(f"Unreachable {number}", 2)
        game = Game.objects.get(id=fixtures.start_game(members, "open", "3d"))
        for user in (member.user for member in members):
            # Any point on the curve will do for a browser's key, since nothing is decrypted.
            auth = urlsafe_b64encode(secrets.token_bytes(16)).decode()
            push.subscribe(user, f"{_PUSH_SERVICE}/{user.id}", push.public_key(), auth)
            notify([user.id], YOUR_TURN, game.id, now - timedelta(hours=1), stamp=game.turn_number)
            Letter.objects.create(to=f"player{user.id}@example.org", subject="Hello", created_at=now, send_after=now)
