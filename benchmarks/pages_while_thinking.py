"""Measures how much slower a table's page is served while expert computers think, on the embedded site.

Run it as: python benchmarks/pages_while_thinking.py
"""

import time
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

import httpx
import psutil
from live.servers import PATIENCE, eventually
from live.sites import EmbeddedSite

SPELLS = 2
HAND_OVER = """
from django.db.models import F
from games.models import Game, Seat
Seat.objects.filter(game="{game}").update(level="expert")
Game.objects.filter(id="{game}").update(wake_at=F("moved_at"))
"""


def post(client: httpx.Client, path: str, **form: object) -> str:
    """Gives the address that the answer leads to."""
    return client.post(path, data={"csrfmiddlewaretoken": client.cookies["csrftoken"], **form}).headers["location"]


@contextmanager
def experts_playing(site: EmbeddedSite, client: httpx.Client) -> Iterator[psutil.Process]:
    """Two computers play each other with no pause. Gives the process that thinks, once it does."""
    page = post(client, "/play/", mode="open", length=5000, level="expert")
    site.run("shell", "--command", HAND_OVER.format(game=page.split("/")[2])).check_returncode()
    (worker,) = eventually(psutil.Process(site.webs[0].process.pid).children, "a search worker")  # type: ignore[union-attr]
    eventually(lambda: worker.cpu_percent(interval=0.2), "a search")
    yield worker
    post(client, f"{page}resign/")
    eventually(lambda: not worker.cpu_percent(interval=0.5), "the search worker to rest")


def page_times(client: httpx.Client, page: str, seconds: float) -> Iterator[float]:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        time.sleep(0.02)
        yield 1000 * client.get(page).raise_for_status().elapsed.total_seconds()


def measure(site: EmbeddedSite, client: httpx.Client, seconds: float) -> None:
    client.get("/play/")
    page = post(client, "/play/")
    with experts_playing(site, client):
        pass  # The kernel is compiled before anything is timed.
    idle: list[float] = []
    busy: list[float] = []
    # Spells take turns, so that whatever else the machine does falls on both alike.
    for _spell in range(SPELLS):
        idle += page_times(client, page, seconds / SPELLS)
        with experts_playing(site, client) as worker:
            busy += page_times(client, page, seconds / SPELLS)
            share = worker.cpu_percent()
    before, after = (quantiles(times, n=20)[-1] for times in (idle, busy))
    print(f"p95: {before:.1f} ms idle, {after:.1f} ms while computers think, {after / before:.2f} times as long.")
    print(f"The search worker used {share:.0f}% of a core, and holds {worker.memory_info().rss / 1e6:.0f} MB.")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=16, help="of requests, idle and again busy")
    seconds = parser.parse_args().seconds
    if not seconds >= 1:
        parser.error("--seconds must be at least 1")
    with (
        TemporaryDirectory() as folder,
        EmbeddedSite(Path(folder)) as site,
        httpx.Client(base_url=site.url, trust_env=False, timeout=PATIENCE) as client,
    ):
        measure(site, client, seconds)


if __name__ == "__main__":
    main()
