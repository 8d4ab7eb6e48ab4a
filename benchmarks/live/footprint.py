"""How soon the embedded site serves when it is started again, and what it takes while idle after a game."""

import asyncio
import time
from argparse import ArgumentParser, Namespace
from http import HTTPStatus

from .browser import open_session
from .live_table import Timings, live_table
from .measuring import CheckResult, cpu_seconds, report, resident_bytes
from .sites import EmbeddedSite

_SLOWEST_START = 5
_MOST_MB = 150
_STARTS = 5
_IDLE_SECONDS = 65


def add_arguments(parser: ArgumentParser) -> None:
    """It has no options."""


async def run(site: EmbeddedSite, arguments: Namespace) -> bool:
    web, starts = site.webs[0], []
    for _start in range(_STARTS):
        web.kill()
        started = time.monotonic()
        web.start()
        async with open_session(site, None, directly=True) as session, session.get("/") as response:
            starts.append(time.monotonic() - started if response.status == HTTPStatus.OK else float("inf"))
    async with live_table(site, Timings()) as table:
        while page := table.mover:
            await table.make_move(page)
            await asyncio.sleep(0.05)
    spent = cpu_seconds(web)
    await asyncio.sleep(_IDLE_SECONDS)  # Long enough for the regular tasks to have run.
    spent, size = cpu_seconds(web) - spent, resident_bytes(web) / 1e6
    return report(
        [
            CheckResult(
                max(starts) <= _SLOWEST_START, f"Home is served {min(starts):.1f} to {max(starts):.1f} s after a start."
            ),
            CheckResult(size <= _MOST_MB, f"Idle, it takes {size:.0f} MB and {spent / _IDLE_SECONDS:.1%} of a core."),
        ]
    )
