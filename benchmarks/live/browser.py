"""A table open in a browser. It does what the scripts in static/js do, and asks for no more and no less."""

import asyncio
import json
import secrets
import time
from collections import Counter
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import aiohttp

from .fixtures import Member
from .sites import EmbeddedSite
from .table_parser import FormMove, ParsedTable

FAILURES = (aiohttp.ClientError, TimeoutError)
_PATIENCE_CUT_OFF = 5
_PATIENCE_EXPECTING = 12
_PATIENCE_OTHERWISE = 60
_FIRST_RETRY_SECONDS = 0.5
_SLOWEST_RETRY_SECONDS = 10
_WITH_A_TABLE = (HTTPStatus.OK, HTTPStatus.CONFLICT, HTTPStatus.UNPROCESSABLE_ENTITY)


def open_session(site: EmbeddedSite, member: Member | None, *, directly: bool = False) -> aiohttp.ClientSession:
    """`directly` goes to the first web process, around any proxy."""
    token = secrets.token_hex(16)
    cookies = f"csrftoken={token}" + (f"; sessionid={member.session}" if member else "")
    return aiohttp.ClientSession(
        f"http://127.0.0.1:{site.webs[0].port}" if directly else site.url,
        headers={"Cookie": cookies, "X-CSRFToken": token, "Origin": site.url},
        cookie_jar=aiohttp.DummyCookieJar(),
        connector=aiohttp.TCPConnector(ssl=site.trust, limit=0),
        timeout=aiohttp.ClientTimeout(total=15),
    )


class TablePage:
    table: ParsedTable

    def __init__(self, session: aiohttp.ClientSession, game_id: str, answers: Counter[int] | None = None) -> None:
        self.session, self.game_id, self.path = session, game_id, f"/games/{game_id}/"
        self.answers = Counter[int]() if answers is None else answers
        """How often each status came, with 0 for no answer at all."""
        self.changed_at = 0.0
        self.is_socket_open = False
        self._is_offline, self._asked_at = False, 0.0
        self._newest_heard_of = 0
        self._changed, self._doubted, self._news = asyncio.Event(), asyncio.Event(), asyncio.Event()
        self._is_busy = asyncio.Lock()

    async def load(self) -> int:
        return await self._ask("GET", self.path)

    async def press(self, move: FormMove, version: int | None = None) -> int:
        form = [("version", self.table.version if version is None else version), ("action", move.action)]
        return await self._ask("POST", self.path, data=[*form, *(("card", card) for card in move.cards)])

    async def wait_for_change(self) -> None:
        self._changed.clear()
        await self._changed.wait()

    async def wait_for_turn(self) -> bool:
        """False once the game is over."""
        while not (self.table.actions or self.table.is_over):
            await self.wait_for_change()
        return not self.table.is_over

    async def stay_fresh(self) -> None:
        await asyncio.gather(self._listen(), self._poll(), self._refresh_table(), self._refresh_turns())

    async def _listen(self) -> None:
        retry = _FIRST_RETRY_SECONDS
        while True:
            with suppress(*FAILURES):
                async with self.session.ws_connect("/ws/") as socket:
                    self.is_socket_open, retry = True, _FIRST_RETRY_SECONDS
                    self._hear({"catch_up": True})
                    async for message in socket:
                        if message.type is aiohttp.WSMsgType.TEXT:
                            self._hear(json.loads(message.data))
            self.is_socket_open = False
            self.answers[0] += 1
            await asyncio.sleep(retry)
            retry = min(retry * 2, _SLOWEST_RETRY_SECONDS)

    def _hear(self, notice: dict[str, Any]) -> None:
        if notice.get("game") == self.game_id:
            self._newest_heard_of = max(self._newest_heard_of, notice["version"])
        if notice.get("catch_up") or notice.get("topic") == "games":
            self._news.set()
        if notice.get("catch_up") or (self._newest_heard_of > self.table.version and not self._is_busy.locked()):
            self._doubted.set()

    async def _poll(self) -> None:
        while True:
            await asyncio.sleep(1)
            patience = _PATIENCE_EXPECTING if self.table.is_polled else _PATIENCE_OTHERWISE
            if self._is_offline or not self.is_socket_open:
                patience = _PATIENCE_CUT_OFF
            if time.monotonic() - self._asked_at >= patience and not self._is_busy.locked():
                self._doubted.set()

    async def _refresh_table(self) -> None:
        while await self._doubted.wait():
            self._doubted.clear()
            await self._ask("GET", self.table.refresh)

    async def _refresh_turns(self) -> None:
        """The count of waiting turns, in the page's header."""
        while await self._news.wait():
            self._news.clear()
            await self._request("GET", f"/games/turns/?here={self.game_id}")

    async def _ask(self, method: str, path: str, **options: Any) -> int:
        async with self._is_busy:
            self._asked_at = time.monotonic()
            status, html = await self._request(method, path, **options)
            self._is_offline = status not in (*_WITH_A_TABLE, HTTPStatus.NO_CONTENT)
            if status in _WITH_A_TABLE:
                self.table, self.changed_at = ParsedTable.read(html), time.perf_counter()
                self._changed.set()
            if not self._is_offline and self._newest_heard_of > self.table.version:
                self._doubted.set()
        return status

    async def _request(self, method: str, path: str, **options: Any) -> tuple[int, str]:
        status, html = 0, ""
        with suppress(*FAILURES):
            async with self.session.request(method, path, headers={"HX-Request": "true"}, **options) as response:
                status, html = response.status, await response.text()
        self.answers[status] += 1
        return status, html
