"""Starts a child process that imports nothing from the current folder."""

import os
from multiprocessing.context import SpawnProcess

_SAFE_PATH = "PYTHONSAFEPATH"


class SafePathProcess(SpawnProcess):
    """multiprocessing runs `python -c`, which looks in the current folder first unless a variable says not to.

    Parent and child both put the variable back, since an external bot may well import from its own folder.
    """

    def start(self) -> None:
        self._safe_path = os.environ.get(_SAFE_PATH, "")
        os.environ[_SAFE_PATH] = "1"
        try:
            super().start()
        finally:
            os.environ[_SAFE_PATH] = self._safe_path

    def run(self) -> None:
        os.environ[_SAFE_PATH] = self._safe_path
        super().run()
