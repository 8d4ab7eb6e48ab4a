"""Plays a block of moves for each line on its input, and prints what the block cost. `cost` runs it.

It is copied into the release's tree too, so it uses only what the benchmarks of both have in common.
"""

import asyncio
import json
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import django
import psutil

from .servers import Server
from .sites import EmbeddedSite, ServicesSite

_MOVES_A_BLOCK = 15
_QUIET_SECONDS = 0.05


def main(site_name: str, tables_module: str) -> None:
    with tempfile.TemporaryDirectory(prefix="buraco-benchmark-") as scratch:
        site = {"embedded": EmbeddedSite, "services": ServicesSite}[site_name](Path(scratch))
        os.environ.clear()
        os.environ.update(site.env)
        django.setup()
        with site:
            asyncio.run(_play_on_request(site, import_module(f".{tables_module}", __package__)))


async def _play_on_request(site: EmbeddedSite, tables: Any) -> None:
    """Play whole deals, one after another. Opening a table is not counted."""
    while True:
        async with tables.live_table(site, tables.Timings()) as table:
            await _let_pages_finish(table)
            while table.mover:
                if not await asyncio.to_thread(sys.stdin.readline):
                    return
                print(json.dumps(await _play_block(site, table)), flush=True)


async def _play_block(site: EmbeddedSite, table: Any) -> Counter[str]:
    table.timings.clear()
    before = _milliseconds_so_far(site)
    while len(table.timings.every_move) < _MOVES_A_BLOCK and (page := table.mover):
        await _move_and_let_the_other_see(table, page)
    await _let_pages_finish(table)
    counts = Counter(moves=len(table.timings.every_move), requests=table.timings.answers.total())
    counts["deals"] = 0 if table.mover else 1
    return counts + (_milliseconds_so_far(site) - before)


async def _move_and_let_the_other_see(table: Any, page: Any) -> None:
    """A move made any sooner could share the other page's fetch with this one."""
    [other] = (each for each in table.pages if each is not page)
    shown_before = other.table
    await table.make_move(page)
    is_private = "undo" in page.table.actions
    while not is_private and other.table.version == shown_before.version:
        await other.wait_for_change()


async def _let_pages_finish(table: Any) -> None:
    """Wait until answers stop coming."""
    answered = None
    while answered != table.timings.answers.total():
        answered = table.timings.answers.total()
        await asyncio.sleep(_QUIET_SECONDS)


def _milliseconds_so_far(site: EmbeddedSite) -> Counter[str]:
    spent = Counter(web_ms=_milliseconds(_processes(site.webs)))
    if isinstance(site, ServicesSite):
        services = _processes([site.postgresql, site.redis, site.proxy])
        children = [child for process in services for child in process.children()]
        spent["services_ms"] = _milliseconds([*services, *children])
    return spent


def _processes(servers: Iterable[Server]) -> list[psutil.Process]:
    return [psutil.Process(server.process.pid) for server in servers if server.process]


def _milliseconds(processes: Iterable[psutil.Process]) -> int:
    seconds = 0.0
    for process in processes:
        with suppress(psutil.NoSuchProcess):  # PostgreSQL's helpers come and go, and their parent then has their time.
            times = process.cpu_times()
            seconds += times.user + times.system + times.children_user + times.children_system
    return round(1000 * seconds)


if __name__ == "__main__":
    main(*sys.argv[1:])
