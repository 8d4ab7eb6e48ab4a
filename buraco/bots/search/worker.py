"""Internal. One child process of a `SearchPool`. Calls and their results are pickles on its standard streams."""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue
from threading import Thread

from buraco.bots.search.searcher import warm_up

_NICENESS = 10


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent. This process ends when that does.
    if sys.platform != "win32":
        os.nice(_NICENESS)
    # Loads numpy and numba first. On Windows, loading numpy hangs while another thread waits on standard input.
    import_module("buraco.bots.kernel.jit")
    calls: SimpleQueue[Callable[[], object]] = SimpleQueue()
    Thread(target=_listen, args=(calls,), daemon=True).start()
    warm_up()
    _reply(None)  # Tells the pool that this process is warm.
    while True:
        call = calls.get()
        try:
            result = call()
        except Exception:  # noqa: BLE001 - the caller raises it
            result = RuntimeError(traceback.format_exc())
        _reply(result)


def _listen(calls: SimpleQueue[Callable[[], object]]) -> None:
    """Queue the parent's calls, and end the process when the parent ends.

    This has a thread of its own, so that it works even in the middle of compiling.
    """
    try:
        with suppress(EOFError):
            while True:
                calls.put(pickle.load(sys.stdin.buffer))  # noqa: S301 - from our own parent
    finally:
        os._exit(0)


def _reply(result: object) -> None:
    sys.stdout.buffer.write(pickle.dumps(result))
    sys.stdout.flush()


if __name__ == "__main__":
    main()
