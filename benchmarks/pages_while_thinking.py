"""Measures how much slower a table's page is served while expert computers think, on the embedded site.

Run it as: python benchmarks/pages_while_thinking.py
"""

import time
from argparse import ArgumentParser
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from threading import Event, Thread

import httpx
import psutil
from live.reading import Table
from live.servers import PATIENCE, eventually
from live.sites import EmbeddedSite

from buraco.rules import MODES

MODE = MODES["open"]
BUSY_TABLES, SPELLS = 2, 4


class Visitor:
    """A guest at a practice game against three computers."""

    def __init__(self, url: str, level: str) -> None:
        self._client, self._level = httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE), level
        self._client.get("/play/")
        self._start()

    def time_page(self) -> float:
        time.sleep(0.02)
        return self._client.get(self._game).raise_for_status().elapsed.total_seconds()

    def play_while(self, is_busy: Event) -> None:
        while is_busy.wait():
            table = Table.read(self._client.get(self._game).text)
            if table.is_over:
                self._start()
            elif table.actions:
                for move in table.moves(MODE):
                    if not self._post(self._game, version=table.version, action=move.action, card=move.cards).is_error:
                        break
            else:
                time.sleep(0.5)

    def _start(self) -> None:
        self._game = self._post("/play/", mode=MODE.key, players=4, level=self._level).headers["location"]

    def _post(self, path: str, **form: object) -> httpx.Response:
        return self._client.post(path, data={"csrfmiddlewaretoken": self._client.cookies["csrftoken"], **form})


def measure(site: EmbeddedSite, seconds: float) -> None:
    reader, is_busy = Visitor(site.url, "easy"), Event()
    for _table in range(BUSY_TABLES):
        Thread(target=Visitor(site.url, "expert").play_while, args=(is_busy,), daemon=True).start()
    is_busy.set()
    (thinker,) = eventually(psutil.Process(site.webs[0].process.pid).children, "a thinker")  # type: ignore[union-attr]
    is_busy.clear()
    while thinker.cpu_percent(interval=1):  # It is compiling.
        pass

    # Short spells take turns, so that whatever else the machine does falls on both alike.
    times: dict[bool, list[float]] = {False: [], True: []}
    thought = sum(thinker.cpu_times()[:2])
    for busy in (False, True) * SPELLS:
        is_busy.set() if busy else is_busy.clear()
        time.sleep(1.5)
        end = time.monotonic() + seconds / SPELLS
        while time.monotonic() < end:
            times[busy].append(reader.time_page())
    is_busy.clear()
    share = (sum(thinker.cpu_times()[:2]) - thought) / (seconds + 1.5 * SPELLS)
    idle, loaded = (1000 * quantiles(times[busy], n=20)[-1] for busy in (False, True))
    print(f"p95: {idle:.1f} ms idle, {loaded:.1f} ms while computers think, {loaded / idle:.2f} times as long.")
    print(f"The thinker used {share:.0%} of a core, and holds {thinker.memory_info().rss / 1e6:.0f} MB.")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=20, help="of requests, idle and again busy")
    seconds = parser.parse_args().seconds
    if not seconds >= 1:
        parser.error("--seconds must be at least 1")
    with TemporaryDirectory() as folder, EmbeddedSite(Path(folder)) as site:
        measure(site, seconds)


if __name__ == "__main__":
    main()
