"""Players who keep playing staked games whatever happens, and write down all that they see."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from datetime import timedelta
from http import HTTPStatus
from itertools import count
from random import Random
from typing import NamedTuple, TypeVar

import aiohttp
from django.db import Error
from django.db.models import F
from django.utils import timezone

from buraco import rules
from games.choices import CLOCKS, LIVE
from games.models import Game

from .. import fixtures
from ..browser import FAILURES, NO_ANSWER, BrowserTab, open_session
from ..sites import EmbeddedSite
from ..table_parser import FormMove
from .observations import Observations, SentMove, Span

SHORT_CLOCK = timedelta(seconds=8)
_CUT = CLOCKS[LIVE].turn - SHORT_CLOCK
_SHARE_REPEATED = 0.1
_ABSENTEES_SEAT = 1
_player_numbers = count(1)

Result = TypeVar("Result")


class Terms(NamedTuple):
    mode: str
    clock: str
    computers: int = 0
    has_absentee: bool = False

    @property
    def is_two_present_people(self) -> bool:
        return not (self.has_absentee or self.computers)


TERMS = (
    Terms("open-dirty", LIVE),
    Terms("burraco", "3d"),  # Its pages rely on the socket, and hardly poll.
    Terms("open-dirty", LIVE, computers=2),
    Terms("closed", LIVE, has_absentee=True),
)


@dataclass
class PlayerPair:
    """Two people, who play one game after another."""

    site: EmbeddedSite
    terms: Terms
    observations: Observations
    chance: Random
    game_id: str = ""
    _discarded_at: float = 0

    async def play_on(self) -> None:
        while True:
            members, self.game_id = await _retrying(self._start_game)
            self._discarded_at = 0
            async with AsyncExitStack() as stack, asyncio.TaskGroup() as tasks:
                present = members[:1] if self.terms.has_absentee else members
                pages = [
                    BrowserTab(await stack.enter_async_context(open_session(self.site, one)), self.game_id)
                    for one in present
                ]
                for page in pages:
                    while await page.load() != HTTPStatus.OK:
                        await asyncio.sleep(0.5)
                background = [tasks.create_task(page.stay_fresh()) for page in pages]
                if self.terms.has_absentee:
                    self.observations.short_clocks[self.game_id] = SHORT_CLOCK
                    background.append(tasks.create_task(self._hurry_absentee()))
                await asyncio.wait([tasks.create_task(self._play(page, seat)) for seat, page in enumerate(pages)])
                for task in background:
                    task.cancel()

    def _start_game(self) -> tuple[list[fixtures.SignedInUser], str]:
        members = [fixtures.sign_up(f"Witness {next(_player_numbers)}") for _seat in range(2)]
        return members, fixtures.start_game(members, self.terms.mode, self.terms.clock, computers=self.terms.computers)

    async def _play(self, page: BrowserTab, seat: int) -> None:
        while await page.wait_for_turn():
            if self._discarded_at and "draw" in page.table.actions:
                self.observations.handovers.append(Span(self._discarded_at, time.time()))
                self._discarded_at = 0
            table = page.table
            await asyncio.sleep(self.chance.uniform(0, 1))
            for move in table.moves(rules.MODES[self.terms.mode]):
                if await self._send_until_answered(page, seat, move, table.version) != HTTPStatus.UNPROCESSABLE_ENTITY:
                    break
            else:
                raise RuntimeError(f"Every move was refused in game {self.game_id}")

    async def _send_until_answered(self, page: BrowserTab, seat: int, move: FormMove, version: int) -> int:
        """Send the same form until it is answered, as an impatient player would."""
        started = time.time()
        may_have_arrived = False
        sent = self.observations.sent[self.game_id, seat]
        sent.append(SentMove(move, False, Span(started, started)))  # In case the run ends before an answer.
        status = await page.press(move, version)
        while status == NO_ANSWER or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            may_have_arrived = True
            await asyncio.sleep(0.3)
            status = await page.press(move, version)
        sent.pop()
        if status == HTTPStatus.OK or (status == HTTPStatus.CONFLICT and may_have_arrived):
            sent.append(SentMove(move, status == HTTPStatus.OK, Span(started, time.time())))
        if status == HTTPStatus.OK:
            if move.action == "discard" and self.terms.is_two_present_people:
                self._discarded_at = started
            if self.chance.random() < _SHARE_REPEATED:
                repeat_status = await page.press(move, version)
                self.observations.repeats[repeat_status] += 1
        return status

    async def _hurry_absentee(self) -> None:
        """Cut each of the absent player's turns short, so that their clock runs out during the faults."""

        def cut_clock() -> None:
            nearly_whole_clock = timezone.now() + CLOCKS[LIVE].turn * 0.8
            uncut = Game.objects.filter(id=self.game_id, turn=_ABSENTEES_SEAT, deadline__gt=nearly_whole_clock)
            uncut.update(deadline=F("deadline") - _CUT, wake_at=F("wake_at") - _CUT)

        while True:
            await _retrying(cut_clock)
            await asyncio.sleep(0.5)


async def watch_for_outages(session: aiohttp.ClientSession, observations: Observations) -> None:
    was_up = True
    while True:
        asked_at = time.time()
        is_up = False
        with suppress(*FAILURES):
            async with session.get("/games/turns/", timeout=aiohttp.ClientTimeout(total=2)) as response:
                is_up = response.status == HTTPStatus.OK
        if not is_up:
            began = asked_at if was_up else observations.outages.pop().start  # An outage that goes on is lengthened.
            observations.outages.append(Span(began, time.time()))
        was_up = is_up
        await asyncio.sleep(0.2)


async def _retrying(function: Callable[[], Result]) -> Result:
    """Call the function again until the database answers."""
    while True:
        with suppress(Error):
            return await fixtures.in_database(function)
        await asyncio.sleep(0.5)
