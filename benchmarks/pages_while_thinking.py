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
START = """
from django.db import transaction
from django.utils import timezone
from games.models import Game, Seat
from games.services.start import begin
with transaction.atomic():
    begin(Game(mode="open", length=5000), [Seat(level="expert") for _seat in range(2)], timezone.now())
"""
STOP = "from games.models import Game; Game.objects.filter(length=5000).delete()"


@contextmanager
def experts_playing(site: EmbeddedSite) -> Iterator[psutil.Process]:
    """Two computers play each other with no pause. Gives the process that thinks, once it does."""
    site.run("shell", "--command", START).check_returncode()
    (thinker,) = eventually(psutil.Process(site.webs[0].process.pid).children, "a thinker")  # type: ignore[union-attr]
    eventually(lambda: thinker.cpu_percent(interval=0.2), "a search")
    yield thinker
    site.run("shell", "--command", STOP).check_returncode()
    eventually(lambda: not thinker.cpu_percent(interval=0.5), "the thinker to rest")


def page_times(client: httpx.Client, page: str, seconds: float) -> Iterator[float]:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        time.sleep(0.02)
        yield 1000 * client.get(page).raise_for_status().elapsed.total_seconds()


def measure(site: EmbeddedSite, client: httpx.Client, seconds: float) -> None:
    client.get("/play/")
    page = client.post("/play/", data={"csrfmiddlewaretoken": client.cookies["csrftoken"]}).headers["location"]
    with experts_playing(site):
        pass  # The kernel is compiled before anything is timed.
    idle: list[float] = []
    busy: list[float] = []
    # Spells take turns, so that whatever else the machine does falls on both alike.
    for _spell in range(SPELLS):
        idle += page_times(client, page, seconds / SPELLS)
        with experts_playing(site) as thinker:
            busy += page_times(client, page, seconds / SPELLS)
            share = thinker.cpu_percent()
    before, after = (quantiles(times, n=20)[-1] for times in (idle, busy))
    print(f"p95: {before:.1f} ms idle, {after:.1f} ms while computers think, {after / before:.2f} times as long.")
    print(f"The thinker used {share:.0f}% of a core, and holds {thinker.memory_info().rss / 1e6:.0f} MB.")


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
