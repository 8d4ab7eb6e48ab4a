"""Compressed copies of the static files, which take seconds to make.

Undocumented names: `get_finders` and a finder's `list`. Django's public `find` needs a file's name.
"""

from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from filelock import FileLock


def collect_if_changed() -> None:
    stamp = settings.DATA_DIR / "collected-static.stamp"
    with FileLock(settings.DATA_DIR / "static.lock"):
        if not stamp.exists() or stamp.read_text() != _fingerprint():
            call_command("collectstatic", interactive=False, clear=True, verbosity=0)
            stamp.write_text(_fingerprint())


def _fingerprint() -> str:
    """A hash of the names, sizes and times of the files and their copies, so that a deleted copy is made again."""
    sources = (Path(storage.path(name)) for finder in get_finders() for name, storage in finder.list([]))
    copies = (path for path in Path(settings.STATIC_ROOT).rglob("*") if path.is_file())
    facts = sorted((str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in (*sources, *copies))
    return sha256(repr(facts).encode()).hexdigest()
