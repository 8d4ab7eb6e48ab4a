"""A table open in a browser. It does what the scripts in static/js do, and asks for no more and no less."""

import asyncio
import json
import re
import secrets
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any

import aiohttp

from .fixtures import SignedInUser
from .sites import EmbeddedSite
from .table_parser import FormMove, ParsedTable

FAILURES = (aiohttp.ClientError, TimeoutError)
NO_ANSWER = 0
"""Stands for a status when a request fails or a socket closes."""
# Seconds between a page's polls.
_POLL_WHEN_CUT_OFF = 5
_POLL_WHEN_WAITING = 12
_POLL_OTHERWISE = 60
_FIRST_RETRY_SECONDS = 0.5
_SLOWEST_RETRY_SECONDS = 10
_WITH_A_TABLE = (HTTPStatus.OK, HTTPStatus.CONFLICT, HTTPStatus.UNPROCESSABLE_ENTITY)


def open_session(site: EmbeddedSite, member: SignedInUser | None, *, directly: bool = False) -> aiohttp.ClientSession:
    """A browser's session, signed in as the member. `directly` goes to the first web process, around any proxy."""
    token = secrets.token_hex(16)
    cookies = f"csrftoken={token}"
    if member:
        cookies += f"; sessionid={member.session}"
    return aiohttp.ClientSession(
        f"http://127.0.0.1:{site.webs[0].port}" if directly else site.url,
        headers={"Cookie": cookies, "X-CSRFToken": token, "Origin": site.url, "Accept-Language": "en"},
        cookie_jar=aiohttp.DummyCookieJar(),
        connector=aiohttp.TCPConnector(ssl=site.trust, limit=0),
        timeout=aiohttp.ClientTimeout(total=15),
    )


@dataclass
class _Part:
    """An element with a topic, which fetches itself again."""

    address: str
    html: str = ""
    is_stale: asyncio.Event = field(default_factory=asyncio.Event)


class BrowserTab:
    table: ParsedTable

    def __init__(
        self,
        session: aiohttp.ClientSession,
        game_id: str,
        answers: Counter[int] | None = None,
        on_header: Callable[[str], None] | None = None,
    ) -> None:
        self.session = session
        self.game_id = game_id
        self.path = f"/games/{game_id}/"
        self.answers = Counter[int]() if answers is None else answers
        """How often each status came."""
        self.changed_at = 0.0
        self.is_socket_open = False
        self._on_header = on_header
        self._is_offline = False
        self._asked_at = 0.0
        self._newest_version = 0
        self._changed = asyncio.Event()
        self._table_is_stale = asyncio.Event()
        self._parts = {
            "games": _Part(f"/games/turns/?here={game_id}"),
            "offers": _Part(f"{self.path}offer/?shown="),
            f"chat-{game_id}": _Part(f"{self.path}chat/"),
            "friends": _Part("/friends/strip/"),
        }
        self._pause: str | None = None
        self._is_busy = asyncio.Lock()

    @property
    def is_offer_settled(self) -> bool:
        return "data-settled" in self._parts["offers"].html

    async def load(self) -> int:
        return await self._fetch_table("GET", self.path)

    async def press(self, move: FormMove, version: int | None = None) -> int:
        """Send the move, as from the table that is shown or from an earlier `version`. Return the status."""
        if version is None:
            version = self.table.version
        form = [("version", version), ("action", move.action)]
        form += [("card", card) for card in move.cards]
        return await self._fetch_table("POST", self.path, data=form)

    async def wait_for_change(self) -> None:
        self._changed.clear()
        await self._changed.wait()

    async def wait_for_turn(self) -> bool:
        """Wait until this player may move. Return False if the game ends instead."""
        while not (self.table.actions or self.table.is_over):
            await self.wait_for_change()
        return not self.table.is_over

    async def stay_fresh(self) -> None:
        await asyncio.gather(self._listen(), self._poll(), self._refresh_table(), *map(self._refresh, self._parts))

    async def _listen(self) -> None:
        retry = _FIRST_RETRY_SECONDS
        while True:
            with suppress(*FAILURES):
                async with self.session.ws_connect("/ws/") as socket:
                    self.is_socket_open = True
                    retry = _FIRST_RETRY_SECONDS
                    self._on_message({"catch_up": True})
                    async for message in socket:
                        if message.type is aiohttp.WSMsgType.TEXT:
                            self._on_message(json.loads(message.data))
            self.is_socket_open = False
            self.answers[NO_ANSWER] += 1
            await asyncio.sleep(retry)
            retry = min(retry * 2, _SLOWEST_RETRY_SECONDS)

    def _on_message(self, message: dict[str, Any]) -> None:
        is_a_move_here = message.get("game") == self.game_id
        if is_a_move_here:
            self._newest_version = max(self._newest_version, message["version"])
        must_catch_up = message.get("catch_up")
        for topic, part in self._parts.items():
            if must_catch_up or (message.get("topic") == topic and not is_a_move_here):
                part.is_stale.set()
        # A request that is under way may bring the newer table, and checks again when it ends.
        is_behind = self._newest_version > self.table.version and not self._is_busy.locked()
        if must_catch_up or is_behind or message.get("topic") == "clocks":
            self._table_is_stale.set()

    async def _poll(self) -> None:
        while True:
            await asyncio.sleep(1)
            if time.monotonic() - self._asked_at >= self._seconds_between_polls() and not self._is_busy.locked():
                self._table_is_stale.set()

    def _seconds_between_polls(self) -> int:
        if self._is_offline or not self.is_socket_open:
            return _POLL_WHEN_CUT_OFF
        if self.table.is_polled:
            return _POLL_WHEN_WAITING
        return _POLL_OTHERWISE

    async def _refresh_table(self) -> None:
        while await self._table_is_stale.wait():
            self._table_is_stale.clear()
            await self._fetch_table("GET", self.table.refresh)

    async def _refresh(self, topic: str) -> None:
        part = self._parts[topic]
        while await part.is_stale.wait():
            part.is_stale.clear()
            status, html = await self._request("GET", part.address)
            if status != HTTPStatus.OK:
                continue
            part.html = html
            if topic == "offers" and (address := re.search(r'hx-get="([^"]+)"', html)):
                part.address = address[1]
            if topic == "games" and self._on_header:
                self._on_header(html)

    def _ask_for_offer_between_turns(self) -> None:
        offer = self._parts["offers"]
        before, self._pause = self._pause, self.table.pause
        may_have_changed = before == "" or (self._pause != before and "table-offer" in offer.html)
        if self._pause and may_have_changed and not self.is_offer_settled:
            offer.is_stale.set()

    async def _fetch_table(self, method: str, path: str, **options: Any) -> int:
        async with self._is_busy:
            self._asked_at = time.monotonic()
            status, html = await self._request(method, path, **options)
            self._is_offline = status not in (*_WITH_A_TABLE, HTTPStatus.NO_CONTENT)
            if status in _WITH_A_TABLE:
                self.table = ParsedTable.read(html)
                self.changed_at = time.perf_counter()
                self._changed.set()
                self._ask_for_offer_between_turns()
            if not self._is_offline and self._newest_version > self.table.version:
                self._table_is_stale.set()
        return status

    async def _request(self, method: str, path: str, **options: Any) -> tuple[int, str]:
        status = NO_ANSWER
        html = ""
        with suppress(*FAILURES):
            async with self.session.request(method, path, headers={"HX-Request": "true"}, **options) as response:
                html = await response.text()
                status = response.status
        self.answers[status] += 1
        return status, html
