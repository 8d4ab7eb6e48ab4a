"""The processor time of a move and all the fetches that it causes, beside the first release's.

Run it as `python -m benchmarks.live.cost`. The two sites take turns, so that both meet the machine in the same state.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .measuring import CheckResult, report
from .servers import ROOT, installed

_RELEASE = "6f6e775"
_MOST = 0.35
_BLOCKS_TO_WARM_UP = 4


class Contestant:
    """One version of the site, which is played by its own benchmark's clients: they ask for what its pages do."""

    def __init__(self, name: str, process: subprocess.Popen[str]) -> None:
        self.name = name
        self.totals = Counter[str]()
        self._process = process

    def play_block(self) -> None:
        assert self._process.stdin  # noqa: S101
        assert self._process.stdout  # noqa: S101
        print(file=self._process.stdin, flush=True)
        answer = self._process.stdout.readline()
        if not answer:
            raise RuntimeError(f"{self.name} has stopped")
        self.totals.update(json.loads(answer))

    def a_move(self, figure: str) -> float:
        return self.totals[figure] / self.totals["moves"]

    def __str__(self) -> str:
        text = f"{self.name}: {self.a_move('web_ms'):.1f} ms and {self.a_move('requests'):.2f} requests a move"
        if self.totals["services_ms"]:
            text += f", and {self.a_move('services_ms'):.1f} ms in PostgreSQL, Redis and nginx"
        return f"{text}. {self.totals['moves']} moves, and {self.totals['deals']} ends of deals."


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.live.cost", description=__doc__)
    parser.add_argument("--site", choices=("embedded", "services"), default="embedded")
    parser.add_argument("--moves", type=int, default=600, help="on each site")
    arguments = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the servers are stopped then too.

    with (
        _checked_out(_RELEASE) as release_tree,
        _running(f"Commit {_RELEASE}", release_tree, "tables", arguments.site) as release,
        _running("This tree", ROOT, "live_table", arguments.site) as current,
    ):
        print(f"cost, on the {arguments.site} site. Load average {os.getloadavg()[0]:.1f}.", flush=True)
        while min(release.totals["moves"], current.totals["moves"]) < arguments.moves:
            release.play_block()
            current.play_block()

    print(release, current, sep="\n")
    share = current.a_move("web_ms") / release.a_move("web_ms")
    return 0 if report([CheckResult(share <= _MOST, f"A move takes {share:.3f} of the release's time.")]) else 1


@contextmanager
def _checked_out(commit: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="buraco-release-") as folder:
        archive = subprocess.check_output([installed("git"), "archive", commit], cwd=ROOT)  # noqa: S603
        subprocess.run([installed("tar"), "-x"], cwd=folder, input=archive, check=True)  # noqa: S603
        shutil.copy(Path(__file__).with_name("cost_blocks.py"), Path(folder, "benchmarks/live"))
        yield Path(folder)


@contextmanager
def _running(name: str, tree: Path, tables_module: str, site: str) -> Iterator[Contestant]:
    """Start the tree's site and clients, and warm them up. They stop when their input is closed."""
    command = [sys.executable, "-m", "benchmarks.live.cost_blocks", site, tables_module]
    env = os.environ | {"PYTHONPATH": str(tree)}
    with subprocess.Popen(  # noqa: S603
        command, cwd=tree, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        contestant = Contestant(name, process)
        for _block in range(_BLOCKS_TO_WARM_UP):
            contestant.play_block()
        contestant.totals.clear()
        yield contestant


if __name__ == "__main__":
    sys.exit(main())
