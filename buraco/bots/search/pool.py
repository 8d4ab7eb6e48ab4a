"""Internal. A pool of low-priority processes that hold the kernel, for a program that must not wait or grow.

`ProcessPoolExecutor` would not do: a Celery worker's child may not start one, and it cannot say when it is warm.
"""

import logging
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from threading import BoundedSemaphore, Event, Lock, Thread, Timer, current_thread
from time import sleep
from typing import IO, Any, TypeVar

logger = logging.getLogger(__name__)

_Result = TypeVar("_Result")
_PAUSE_AFTER_FAILING_TO_START = 60
# A child counts as frozen when it takes this long to start. What it compiled is kept, so a slow one still gets there.
_SECONDS_TO_START = 120
# It also does when it is this late with an answer. At low priority, one that is merely busy can be seconds late.
_SECONDS_LATE = 15


class PoolUnavailableError(Exception):
    """The pool is cold, full or too slow."""


class _FrozenError(Exception):
    """A child took too long, and has been killed."""


class SearchPool:
    """Runs calls in child processes. A thread here looks after each child, and feeds it from one queue of jobs.

    `room` is how many callers may be served or waiting at once. `on_warm` is called when a child has loaded the kernel,
    and `on_broken` when one has failed to. A child that dies or freezes is replaced at the next call.
    """

    def __init__(
        self,
        size: int,
        room: int,
        environment: Mapping[str, str],
        on_warm: Callable[[], None],
        on_broken: Callable[[], None] = lambda: None,
    ) -> None:
        self._size = size
        self._environment = environment
        self._on_warm = on_warm
        self._on_broken = on_broken
        self._room = BoundedSemaphore(room)
        self._starting = Lock()
        self._jobs: SimpleQueue[tuple[Future[Any], bytes, float]] = SimpleQueue()
        self._threads: list[Thread] = []
        self._warm: set[Thread] = set()

    @property
    def is_warm(self) -> bool:
        return bool(self._warm)

    def start(self) -> None:
        """Start whichever processes are not running, without waiting for them."""
        with self._starting:
            self._threads = [thread for thread in self._threads if thread.is_alive()]
            while len(self._threads) < self._size:
                thread = Thread(target=self._run_worker, name="search-worker", daemon=True)
                thread.start()
                self._threads.append(thread)

    def call(self, function: Callable[[], _Result], *, wait: float, seconds: float) -> _Result:
        """Call the function in a child process, and return its result.

        Raises `PoolUnavailableError` unless a process is free within `wait`, and then done within `seconds` more.
        """
        self.start()
        if not self.is_warm:
            raise PoolUnavailableError
        if not self._room.acquire(blocking=False):
            raise PoolUnavailableError
        future: Future[_Result] = Future()
        try:
            self._jobs.put((future, pickle.dumps(function), seconds))
            with suppress(TimeoutError):
                return future.result(wait)
            has_started = not future.cancel()
            if has_started:
                with suppress(TimeoutError):
                    return future.result(seconds)
            raise PoolUnavailableError
        finally:
            self._room.release()

    def _run_worker(self) -> None:
        """Start one child and serve it until it stops."""
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), **self._environment}
        command = [sys.executable, "-P", "-m", "buraco.bots.search.worker"]
        pause = _PAUSE_AFTER_FAILING_TO_START
        try:
            with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as process:  # noqa: S603
                try:
                    self._serve(process, process.stdin, process.stdout)  # type: ignore[arg-type]
                except _FrozenError:
                    pause = 0
                    logger.warning("A thinking process did not answer, and was killed. Another will take its place")
        except (OSError, EOFError, pickle.UnpicklingError):
            logger.exception("A thinking process stopped. Until another is warm, a cheaper level plays")
        if current_thread() in self._warm:
            self._warm.remove(current_thread())
        else:
            self._on_broken()
            # While this thread lives `start` does not replace it, so a broken child is not restarted in a tight loop.
            sleep(pause)

    def _serve(self, process: subprocess.Popen[bytes], calls: IO[bytes], results: IO[bytes]) -> None:
        # The child's first message says that it is warm.
        with _killing_after(_SECONDS_TO_START, process):
            pickle.load(results)  # noqa: S301 - from our own child
        self._warm.add(current_thread())
        self._on_warm()
        while True:
            future, call, seconds = self._jobs.get()
            if not future.set_running_or_notify_cancel():
                continue
            result: object = PoolUnavailableError()  # What the caller gets if the child dies.
            try:
                with _killing_after(seconds + _SECONDS_LATE, process):
                    calls.write(call)
                    calls.flush()
                    result = pickle.load(results)  # noqa: S301
            finally:
                if isinstance(result, Exception):
                    future.set_exception(result)
                else:
                    future.set_result(result)


@contextmanager
def _killing_after(seconds: float, process: subprocess.Popen[bytes]) -> Iterator[None]:
    """Kill the process if the block lasts too long, and raise `_FrozenError`. That ends any wait on its pipes."""
    is_frozen = Event()

    def kill() -> None:
        is_frozen.set()
        process.kill()

    timer = Timer(seconds, kill)
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        if is_frozen.is_set():
            raise _FrozenError
