"""Shifts the system clock as this process alone sees it, by the seconds in the data folder's `clock-offset`.

Python runs this at its start if the folder is on PYTHONPATH. The monotonic clock is left alone, as by a real change.
"""

import os
import time
from importlib import import_module
from pathlib import Path
from threading import Thread

_FILE = Path(os.environ["BURACO_DATA_DIR"], "clock-offset")


def _follow() -> None:
    while not _FILE.exists():
        time.sleep(0.2)
    traveller = import_module("time_machine").travel(time.time()).start()  # Only now, since it is slow to import.
    applied = 0
    while True:
        if (offset := int(_FILE.read_text())) != applied:
            traveller.shift(offset - applied)
            applied = offset
        time.sleep(0.05)


def _start() -> None:
    Thread(target=_follow, daemon=True).start()


_start()
os.register_at_fork(after_in_child=_start)
