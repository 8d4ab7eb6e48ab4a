"""Two people at a live table, whose moves are timed."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from http import HTTPStatus
from itertools import count

from buraco import rules
from games.choices import DEFAULT_MODE, LIVE

from . import fixtures
from .browser import BrowserTab, open_session
from .measuring import timed
from .sites import EmbeddedSite

_player_numbers = count(1)


@dataclass
class Timings:
    """What a table's moves took, in milliseconds, and the statuses that its pages got."""

    moves: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    handovers: list[float] = field(default_factory=list)
    """From a discard until the opponent's page showed their turn."""
    answers: Counter[int] = field(default_factory=Counter)

    def clear(self) -> None:
        for figures in (self.moves, self.handovers, self.answers):
            figures.clear()

    @property
    def every_move(self) -> list[float]:
        return [each for kind in self.moves.values() for each in kind]


@dataclass
class LiveTable:
    pages: list[BrowserTab]
    timings: Timings
    is_connected: bool

    @property
    def mover(self) -> BrowserTab | None:
        return next((page for page in self.pages if page.table.actions), None)

    async def play_to_the_end(self) -> None:
        while page := self.mover:
            await self.make_move(page)
            await asyncio.sleep(0.05)

    async def make_move(self, page: BrowserTab) -> None:
        """Make the first move that is accepted, and return once whoever moves next can see that."""
        for move in page.table.moves(rules.MODES[DEFAULT_MODE]):
            took: list[float] = []
            started = time.perf_counter()
            with timed(took):
                status = await page.press(move)
            if status != HTTPStatus.UNPROCESSABLE_ENTITY:
                break
        kind = move.action.split()[0]
        self.timings.moves[kind] += took
        if status != HTTPStatus.OK:
            await page.load()
        if not page.table.actions:
            [other] = (each for each in self.pages if each is not page)
            if not self.is_connected:
                await other.load()
            elif await other.wait_for_turn():
                self.timings.handovers.append((other.changed_at - started) * 1000)


@asynccontextmanager
async def live_table(
    site: EmbeddedSite, timings: Timings, *, length: int = 1, is_connected: bool = True, directly: bool = False
) -> AsyncIterator[LiveTable]:
    """Start a game and open both players' pages. Unless `is_connected`, they open no socket and never poll."""
    members = await fixtures.in_database(
        lambda: [fixtures.sign_up(f"Player {next(_player_numbers)}") for _seat in range(2)]
    )
    game_id = await fixtures.in_database(fixtures.start_game, members, DEFAULT_MODE, LIVE, length=length)
    async with AsyncExitStack() as stack, asyncio.TaskGroup() as group:
        sessions = [await stack.enter_async_context(open_session(site, one, directly=directly)) for one in members]
        pages = [BrowserTab(session, game_id, timings.answers) for session in sessions]
        for page in pages:
            await page.load()
        tasks = [group.create_task(page.stay_fresh()) for page in pages if is_connected]
        while is_connected and not all(page.is_socket_open for page in pages):
            await asyncio.sleep(0.01)
        yield LiveTable(pages, timings, is_connected)
        for task in tasks:
            task.cancel()
