"""Where the compiled kernel is kept on disk."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from tempfile import mkdtemp

from filelock import FileLock
from platformdirs import user_data_path

logger = logging.getLogger(__name__)


@cache
def folder() -> Path:
    """The folder for this version of the kernel, or a temporary one if that cannot be written to."""
    path = _root() / fingerprint(Path(__file__).parent)
    with suppress(OSError):
        # The data folder may be new, and the site will keep its secrets there.
        path.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.mkdir(parents=True, exist_ok=True)
    if os.access(path, os.W_OK):
        return path
    return Path(mkdtemp(prefix="buraco-kernel-"))


def fingerprint(package: Path) -> str:
    """A hash of all of a package's source.

    Numba checks only a function's own file, and would reuse code that was compiled against an older callee or layout.
    """
    source = b"".join(file.read_bytes() for file in sorted(package.rglob("*.py")))
    return blake2b(source, digest_size=8).hexdigest()


def lock() -> FileLock:
    """A lock to hold while compiling, so that of several new processes one compiles and the others load its work."""
    return FileLock(folder() / "lock")


@contextmanager
def checked(function_name: str) -> Iterator[None]:
    """Delete a function's damaged files before the block loads it, and give a checksum to those that it writes.

    Numba compiles what is missing, but trusts what is there: an empty file raises, and altered machine code is run.
    The caller holds the lock.
    """
    for file in _files_of(function_name):
        if not _is_sound(file):
            logger.warning("%s is damaged, and will be compiled again.", file)
            file.unlink()
    yield
    for file in _files_of(function_name):
        if not _is_sound(file):
            _checksum_file(file).write_bytes(_checksum(file))


def _files_of(function_name: str) -> list[Path]:
    """Numba's index and code for each function of this name, such as `turns.draw-12.py311.nbi`."""
    return list(folder().glob(f"*/*.{function_name}-*.nb[ic]"))


def _is_sound(file: Path) -> bool:
    try:
        return _checksum_file(file).read_bytes() == _checksum(file)
    except OSError:
        return False


def _checksum(file: Path) -> bytes:
    return blake2b(file.read_bytes(), digest_size=16).hexdigest().encode()


def _checksum_file(file: Path) -> Path:
    return file.with_name(f"{file.name}.sum")


def _root() -> Path:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        return Path(chosen)
    # An environment file may leave spaces or quotes around the value.
    if data_folder := os.environ.get("BURACO_DATA_DIR", "").strip().strip("\"'"):
        return Path(data_folder).expanduser() / "kernel"
    return user_data_path("buraco", appauthor=False) / "kernel"
