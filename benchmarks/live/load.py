"""Many live tables at once, each with two open pages and a move every few seconds.

The tables begin at every stage of a deal, so that deals and games end throughout. Each game is followed by a new one.
"""

import asyncio
import gc
import time
from argparse import ArgumentParser, Namespace
from http import HTTPStatus
from random import Random
from statistics import median

import psutil

from games.models import Deal, Game, Move

from . import fixtures
from .live_table import LiveTable, Timings, live_table
from .measuring import CheckResult, cpu_seconds, p95, report
from .sites import EmbeddedSite

_SLOWEST_MS = 250
_LEAST_SHARE_MADE = 0.95
_EXPECTED = (HTTPStatus.OK, HTTPStatus.NO_CONTENT, HTTPStatus.UNPROCESSABLE_ENTITY)
# In deals. At the end of a deal, half the tables deal again, and the others settle their game and start a new one.
_LENGTHS = (1, 4)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--tables", type=int, default=150)
    parser.add_argument("--every", type=float, default=5, metavar="SECONDS", help="between moves, on average")
    parser.add_argument("--seconds", type=float, default=120)


async def run(site: EmbeddedSite, arguments: Namespace) -> bool:
    timings = Timings()
    async with asyncio.TaskGroup() as group:
        tasks = []
        for number in range(arguments.tables):
            is_open = asyncio.Event()
            tasks.append(group.create_task(_keep_playing(site, timings, number, arguments.every, is_open)))
            await is_open.wait()
        gc.freeze()  # Or the clients' own collector would pause them, and the pause would be timed.
        await asyncio.sleep(2 * arguments.every)  # To reach a steady state.
        deals_before, games_before = await fixtures.in_database(_count_endings)
        timings.clear()
        cpu_before = sum(map(cpu_seconds, site.webs))
        psutil.cpu_percent()  # The next call gives the figure since this one.
        await asyncio.sleep(arguments.seconds)
        spent = sum(map(cpu_seconds, site.webs)) - cpu_before
        busy = psutil.cpu_percent()
        results = _check_timings(timings, arguments)
        for task in tasks:
            task.cancel()

    moves = len(timings.every_move)
    deals, games = await fixtures.in_database(_count_endings)
    timed_out = await fixtures.in_database(Move.objects.filter(is_automatic=True).count)
    print(
        f"{arguments.tables} tables: {moves} moves and {timings.answers.total()} requests in {arguments.seconds:.0f} s."
    )
    print(f"{deals - deals_before} deals and {games - games_before} games ended.")
    print(f"The web processes spent {spent * 1000 / moves:.1f} ms of CPU a move. The machine was {busy:.0f}% busy.")
    return report([*results, CheckResult(not timed_out, f"Moves made for a late player: {timed_out}.")])


def _count_endings() -> tuple[int, int]:
    return Deal.objects.exclude(ending="").count(), Game.objects.exclude(finished_at=None).count()


def _check_timings(timings: Timings, arguments: Namespace) -> list[CheckResult]:
    moves = timings.every_move
    share_made = len(moves) / (arguments.tables * arguments.seconds / arguments.every)
    errors = {status: count for status, count in timings.answers.items() if status not in _EXPECTED}
    return [
        _check_times("A move", moves),
        _check_times("A discard until the opponent has it", timings.handovers),
        CheckResult(share_made >= _LEAST_SHARE_MADE, f"{share_made:.0%} of the moves that were due were made."),
        CheckResult(not errors, f"Errors and dropped sockets: {errors or 'none'}."),
    ]


def _check_times(name: str, times: list[float]) -> CheckResult:
    return CheckResult(p95(times) < _SLOWEST_MS, f"{name}: median {median(times):.0f} ms, p95 {p95(times):.0f} ms.")


async def _keep_playing(
    site: EmbeddedSite, timings: Timings, number: int, every: float, is_open: asyncio.Event
) -> None:
    """Play one game after another. The first is already under way."""
    chance = Random(number)
    length = _LENGTHS[number % len(_LENGTHS)]
    share_played = chance.random()
    while True:
        async with live_table(site, timings, length=length) as table:
            await fixtures.in_database(fixtures.play_ahead, table.pages[0].game_id, share_played)
            await _open_whole_pages(table)
            is_open.set()
            await _play(table, every, chance)
        share_played = 0


async def _open_whole_pages(table: LiveTable) -> None:
    """A browser comes to a new game by its whole page, and only then fetches the table alone."""
    for page in table.pages:
        async with page.session.get(page.path) as response:
            await response.read()
            table.timings.answers[response.status] += 1
        await page.load()


async def _play(table: LiveTable, every: float, chance: Random) -> None:
    """Move at times that are set beforehand, so that a slow site is not given less to do."""
    due = time.monotonic() + chance.uniform(0, every)
    while page := table.mover:
        await asyncio.sleep(due - time.monotonic())
        await table.make_move(page)
        due += every * chance.uniform(0.5, 1.5)
