"""Measuring time, memory and CPU, and reporting whether each figure meets its target."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import psutil

from .servers import Server


class CheckResult(NamedTuple):
    is_met: bool
    text: str

    def __str__(self) -> str:
        mark = "ok" if self.is_met else "FAILED"
        return f"{mark:6} {self.text}"


def report(results: Sequence[CheckResult]) -> bool:
    """Print the results, and return whether all are met."""
    print(*results, sep="\n")
    return all(result.is_met for result in results)


@contextmanager
def timed(milliseconds: list[float]) -> Iterator[None]:
    """Append the time that the block takes to the list."""
    started = time.perf_counter()
    yield
    milliseconds.append((time.perf_counter() - started) * 1000)


def p95(values: Sequence[float]) -> float:
    return sorted(values)[int(len(values) * 0.95)]


def process_of(server: Server) -> psutil.Process:
    if server.process is None:
        raise RuntimeError(f"{server.log.stem} has not been started")
    return psutil.Process(server.process.pid)


def resident_bytes(server: Server) -> int:
    return process_of(server).memory_info().rss


def cpu_seconds(server: Server) -> float:
    times = process_of(server).cpu_times()
    return times.user + times.system
