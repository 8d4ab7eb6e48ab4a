"""Times moves and tables on a site that is otherwise idle, each beside a request for /robots.txt."""

from argparse import ArgumentParser, Namespace
from collections import defaultdict
from statistics import median

import aiohttp

from .browser import open_session
from .live_table import Timings, live_table
from .measuring import CheckResult, p95, report, timed
from .sites import EmbeddedSite

# As multiples of the time that /robots.txt takes.
_MOST_FOR_A_MOVE = 8
_MOST_FOR_A_TABLE = 5
_SLOWEST_HANDOVER_MS = 150


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--games", type=int, default=6)


async def run(site: EmbeddedSite, arguments: Namespace) -> bool:
    await _play_alone(site, Timings(), defaultdict(list))  # To warm up.
    alone = Timings()
    connected = Timings()
    reads = defaultdict[str, list[float]](list)
    for _game in range(arguments.games):
        await _play_alone(site, alone, reads)
    for _game in range(arguments.games // 2 + 1):
        async with live_table(site, connected) as table:
            await table.play_to_the_end()

    baseline = median(reads.pop("robots"))
    print(f"/robots.txt, not signed in: median {baseline:.2f} ms.")
    for name, times in (*alone.moves.items(), *reads.items()):
        print(f"{name:>24}: {median(times):5.1f} ms, {median(times) / baseline:4.1f} times, of {len(times)}")
    move = median(alone.every_move) / baseline
    shown = median(reads["the table"]) / baseline
    handover = p95(connected.handovers)
    return report(
        [
            CheckResult(move <= _MOST_FOR_A_MOVE, f"A move takes {move:.1f} times /robots.txt."),
            CheckResult(shown <= _MOST_FOR_A_TABLE, f"Showing a table takes {shown:.1f} times."),
            CheckResult(
                handover < _SLOWEST_HANDOVER_MS, f"A discard reaches the opponent's page in {handover:.0f} ms at p95."
            ),
        ]
    )


async def _play_alone(site: EmbeddedSite, timings: Timings, reads: dict[str, list[float]]) -> None:
    """Play a game with no sockets, timing reads between moves. It skips the proxy, which would flatter the ratios."""

    async def read(name: str, session: aiohttp.ClientSession, path: str, *, is_htmx: bool = False) -> None:
        headers = {"HX-Request": "true"} if is_htmx else {}
        with timed(reads[name]):
            async with session.get(path, headers=headers, raise_for_status=True) as response:
                await response.read()

    async with (
        open_session(site, None, directly=True) as stranger,
        live_table(site, timings, is_connected=False, directly=True) as table,
    ):
        while page := table.mover:
            await read("robots", stranger, "/robots.txt")
            await read("the table", page.session, page.path, is_htmx=True)
            await read("the whole page", page.session, page.path)
            await read("an unchanged table", page.session, page.table.refresh, is_htmx=True)
            await read("the count of turns", page.session, "/games/turns/", is_htmx=True)
            await table.make_move(page)
