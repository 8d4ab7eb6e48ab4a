"""A player's browser during an online evening. It has one page open: the standings, or a table."""

import asyncio
import re
import time
from collections import Counter
from http import HTTPStatus

import aiohttp

from buraco import rules
from games.choices import DEFAULT_MODE

from .browser import NO_ANSWER, BrowserTab
from .measuring import timed
from .table_parser import ParsedTable

_OFFER = re.compile(r'class="your-table".*?href="/games/([0-9a-f-]{36})/"', re.DOTALL)


class Entrant:
    def __init__(
        self,
        session: aiohttp.ClientSession,
        tournament_id: str,
        answers: Counter[int],
        pages: asyncio.TaskGroup,
        seconds_a_press: float,
    ) -> None:
        self.offered_at = 0.0
        self.opened_at = 0.0
        self.move_times: list[float] = []
        self._session = session
        self._tournament_id = tournament_id
        self._answers = answers
        self._pages = pages
        self._seconds_a_press = seconds_a_press
        self._page: asyncio.Task[None] | None = None
        self._offered_game = ""
        self._has_offer = asyncio.Event()

    async def open_standings(self) -> None:
        self.close_page()
        await self._get(f"/tournaments/{self._tournament_id}/")
        self._page = self._pages.create_task(self._follow_standings())

    def close_page(self) -> None:
        if self._page:
            self._page.cancel()

    async def play_round(self, *, goes_to_standings: bool) -> None:
        """Wait for the open page to offer a table, go there, and play until the game is over."""
        self._has_offer.clear()
        await self._has_offer.wait()
        self.offered_at = time.perf_counter()
        await asyncio.sleep(self._seconds_a_press)
        self.close_page()
        tab = BrowserTab(self._session, self._offered_game, self._answers, on_header=self._read_header)
        tab.table = ParsedTable.read(await self._get(tab.path))
        self.opened_at = time.perf_counter()
        self._page = self._pages.create_task(tab.stay_fresh())
        while await tab.wait_for_turn():
            await asyncio.sleep(self._seconds_a_press)
            await self._move(tab)
        if goes_to_standings:
            await self.open_standings()

    async def _move(self, tab: BrowserTab) -> None:
        for move in tab.table.moves(rules.MODES[DEFAULT_MODE]):
            with timed(self.move_times):
                status = await tab.press(move)
            if status != HTTPStatus.UNPROCESSABLE_ENTITY:
                return

    def _read_header(self, html: str) -> None:
        if offer := _OFFER.search(html):
            self._offered_game = offer[1]
            self._has_offer.set()

    async def _follow_standings(self) -> None:
        """Each of the page's two live parts is fetched as the socket opens, and again on news of its topic."""
        parts = {"games": "/games/turns/?here=", "tournament": f"/tournaments/{self._tournament_id}/"}
        is_stale = {topic: asyncio.Event() for topic in parts}
        async with (
            self._session.ws_connect(f"/ws/?watch=tournament.{self._tournament_id}") as socket,
            asyncio.TaskGroup() as group,
        ):
            for topic, path in parts.items():
                is_stale[topic].set()
                group.create_task(self._refresh(path, is_stale[topic]))
            async for message in socket:
                if (topic := message.json().get("topic")) in is_stale:
                    is_stale[topic].set()
            self._answers[NO_ANSWER] += 1

    async def _refresh(self, path: str, is_stale: asyncio.Event) -> None:
        while await is_stale.wait():
            is_stale.clear()
            self._read_header(await self._get(path, {"HX-Request": "true"}))

    async def _get(self, path: str, headers: dict[str, str] | None = None) -> str:
        async with self._session.get(path, headers=headers) as response:
            self._answers[response.status] += 1
            return await response.text()
