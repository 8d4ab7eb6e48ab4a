"""The file of records that a subcommand is given."""

import gc
import json
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from buraco.commands import exits
from buraco.i18n import gettext as _
from buraco.rules import Record, RecordError, read_records
from buraco.rules.formats.record_files import MOST_BYTES

_T = TypeVar("_T")


def add_file_argument(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=_("a file of records, or - for standard input"))


def load(name: str) -> list[Record]:
    """Read the records of a file, or of standard input for `-`. Raises `RecordError`, which names the file."""
    records = load_with(read_records, name)
    for number, record in enumerate(records, 1):
        if record.ignored_keys:
            message = _('Record %(number)s is of format 1, which ignores %(keys)s. For house rules, add "format": 2.')
            exits.warn(message % {"number": number, "keys": ", ".join(map(json.dumps, record.ignored_keys))})
    return records


def load_with(read: Callable[[bytes], _T], name: str) -> _T:
    """Like `load`, for any kind of file that `read` understands."""
    source = _("standard input") if name == "-" else name
    # Records hold no cycles, and the collector would walk all of a large file over and over.
    gc.disable()
    try:
        return read(_read(name))
    except OSError as error:
        raise RecordError(str(error.strerror), source) from None
    except RecordError as error:
        raise error.within(source) from None
    finally:
        gc.freeze()
        gc.enable()


def _read(name: str) -> bytes:
    """The file's bytes, up to one past the limit. That is enough to refuse it, however large it is."""
    if name == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b""
    with Path(name).open("rb") as file:
        return file.read(MOST_BYTES + 1)
