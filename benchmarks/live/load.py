"""Many live tables at once, each with two open pages and a move every few seconds."""

import asyncio
import time
from argparse import ArgumentParser, Namespace
from contextlib import AsyncExitStack
from http import HTTPStatus
from random import Random
from statistics import median

import psutil

from .live_table import LiveTable, Timings, live_table
from .measuring import CheckResult, cpu_seconds, p95, report
from .sites import EmbeddedSite

_SLOWEST_MS = 250
_LEAST_SHARE_MADE = 0.95
_EXPECTED = (HTTPStatus.OK, HTTPStatus.NO_CONTENT, HTTPStatus.UNPROCESSABLE_ENTITY)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--every", type=float, default=5, metavar="SECONDS", help="between moves, on average")
    parser.add_argument("--seconds", type=float, default=120)


async def run(site: EmbeddedSite, arguments: Namespace) -> bool:
    timings = Timings()
    chance = Random(1)
    async with AsyncExitStack() as stack, asyncio.TaskGroup() as group:
        tables = [await stack.enter_async_context(live_table(site, timings, length=4)) for _ in range(arguments.tables)]
        tasks = [group.create_task(_play(table, arguments.every, Random(chance.random()))) for table in tables]
        await asyncio.sleep(2 * arguments.every)  # To reach a steady state.
        timings.clear()
        cpu_before = sum(map(cpu_seconds, site.webs))
        psutil.cpu_percent()  # The next call gives the figure since this one.
        await asyncio.sleep(arguments.seconds)
        spent = sum(map(cpu_seconds, site.webs)) - cpu_before
        busy = psutil.cpu_percent()
        for task in tasks:
            task.cancel()
        return _report(timings, arguments, spent, busy)


def _report(timings: Timings, arguments: Namespace, spent: float, busy: float) -> bool:
    moves = timings.every_move
    answers = timings.answers
    due = arguments.tables * arguments.seconds / arguments.every
    errors = {status: count for status, count in answers.items() if status not in _EXPECTED}
    print(f"{arguments.tables} tables: {len(moves)} moves and {answers.total()} requests in {arguments.seconds:.0f} s.")
    print(
        f"The web processes spent {spent * 1000 / len(moves):.1f} ms of CPU a move. The machine was {busy:.0f}% busy."
    )
    return report(
        [
            _check_times("A move", moves),
            _check_times("A discard until the opponent has it", timings.handovers),
            CheckResult(
                len(moves) >= _LEAST_SHARE_MADE * due, f"{len(moves) / due:.0%} of the moves that were due were made."
            ),
            CheckResult(not errors, f"Errors and dropped sockets: {errors or 'none'}."),
        ]
    )


def _check_times(name: str, times: list[float]) -> CheckResult:
    return CheckResult(p95(times) < _SLOWEST_MS, f"{name}: median {median(times):.0f} ms, p95 {p95(times):.0f} ms.")


async def _play(table: LiveTable, every: float, chance: Random) -> None:
    """Move at times that are set beforehand, so that a slow site is not given less to do."""
    due = time.monotonic() + chance.uniform(0, every)
    while page := table.mover:
        await asyncio.sleep(due - time.monotonic())
        await table.make_move(page)
        due += every * chance.uniform(0.5, 1.5)
