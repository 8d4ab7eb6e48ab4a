"""Where the compiled kernel is kept. This module does not import numba."""

import os
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from tempfile import mkdtemp

from filelock import FileLock
from platformdirs import user_data_path


@cache
def folder() -> Path:
    """Named after the kernel's source, since numba would miss a change to a function in another file."""
    source = b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.rglob("*.py")))
    path = _root() / blake2b(source, digest_size=8).hexdigest()
    with suppress(OSError):
        # The data folder may be new, and the site will keep its secrets there.
        path.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.mkdir(parents=True, exist_ok=True)
    return path if os.access(path, os.W_OK) else Path(mkdtemp(prefix="buraco-kernel-"))


def lock() -> FileLock:
    """Of several processes that start together one compiles, and the others load what it made."""
    return FileLock(folder() / "lock")


def _root() -> Path:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        return Path(chosen)
    data = os.environ.get("BURACO_DATA_DIR", "").strip().strip("\"'") or user_data_path("buraco", appauthor=False)
    return Path(data).expanduser() / "kernel"
