"""How soon the embedded site serves when it is started again, and what it takes while idle after a game."""

import asyncio
import time
from argparse import ArgumentParser, Namespace
from http import HTTPStatus

from .browser import open_session
from .live_table import Timings, live_table
from .measuring import CheckResult, cpu_seconds, report, resident_bytes
from .sites import EmbeddedSite

_SLOWEST_START_SECONDS = 5
_MOST_MB = 150
_STARTS = 5
_IDLE_SECONDS = 65


def add_arguments(parser: ArgumentParser) -> None:
    """It has no options."""


async def run(site: EmbeddedSite, arguments: Namespace) -> bool:
    web = site.webs[0]
    starts = [await _seconds_to_restart(site) for _start in range(_STARTS)]
    async with live_table(site, Timings()) as table:
        await table.play_to_the_end()
    cpu_before = cpu_seconds(web)
    await asyncio.sleep(_IDLE_SECONDS)  # Long enough for the regular tasks to have run.
    share_of_core = (cpu_seconds(web) - cpu_before) / _IDLE_SECONDS
    megabytes = resident_bytes(web) / 1e6
    return report(
        [
            CheckResult(
                max(starts) <= _SLOWEST_START_SECONDS,
                f"Home is served {min(starts):.1f} to {max(starts):.1f} s after a start.",
            ),
            CheckResult(megabytes <= _MOST_MB, f"Idle, it takes {megabytes:.0f} MB and {share_of_core:.1%} of a core."),
        ]
    )


async def _seconds_to_restart(site: EmbeddedSite) -> float:
    web = site.webs[0]
    web.kill()
    started = time.monotonic()
    web.start()
    async with open_session(site, None, directly=True) as session, session.get("/") as response:
        if response.status != HTTPStatus.OK:
            return float("inf")
        return time.monotonic() - started
