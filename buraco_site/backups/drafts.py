"""Room for a backup that is being made, and tidying up after one that was killed."""

import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

_PREFIX = ".buraco-draft-"
# The drafts of versions up to 0.1, which had no lock, and so are known to be dead only by their age.
_UNLOCKED = [f".{kind}-*.zip.{'?' * 8}" for kind in ("buraco", "nightly", "before")]
_DEAD_AFTER_SECONDS = 24 * 60 * 60


@contextmanager
def folder_in(parent: Path) -> Iterator[Path]:
    """A private folder for the block. A lock beside it, which dies with the process, shows that it is in use."""
    parent.stat()  # The lock would make a folder that is missing, perhaps where a drive should be.
    _tidy(parent)
    lock = parent / f"{_PREFIX}{secrets.token_hex(8)}.lock"
    try:
        with FileLock(lock):
            lock.with_suffix("").mkdir(mode=0o700)
            yield lock.with_suffix("")
    finally:
        _remove(lock)


def _tidy(parent: Path) -> None:
    for lock in parent.glob(f"{_PREFIX}*.lock"):
        with suppress(OSError):  # It is in use, or is someone else's.
            with FileLock(lock, timeout=0):
                pass
            _remove(lock)
    for pattern in _UNLOCKED:
        for draft in parent.glob(pattern):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > _DEAD_AFTER_SECONDS:
                    draft.unlink()


def _remove(lock: Path) -> None:
    shutil.rmtree(lock.with_suffix(""), ignore_errors=True)
    with suppress(OSError):
        lock.unlink()
