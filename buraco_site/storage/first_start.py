"""Telling a new site's empty database from one that was lost.

The keys cannot tell, since any command makes them, perhaps long before the first start. So a data folder that is found
unused gets a mark, which stays until it has had a database. The settings import this, so it cannot import them.
"""

from contextlib import suppress
from pathlib import Path

_MARK = "new-site"
_SIGNS_OF_USE = ("secret-key", "buraco.sqlite3", "collected-static.stamp", "backups/*.zip")


def mark_if_unused(folder: Path) -> None:
    with suppress(OSError):  # Whatever needs to write to the folder will say that it cannot.
        if not any(any(folder.glob(sign)) for sign in _SIGNS_OF_USE):
            (folder / _MARK).touch()


def is_ahead(folder: Path) -> bool:
    return (folder / _MARK).exists()


def note_done(folder: Path) -> None:
    if is_ahead(folder):
        (folder / _MARK).unlink(missing_ok=True)
