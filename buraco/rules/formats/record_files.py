"""Files of records, however an editor saved them: one record, an array, or one after another."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from buraco.i18n import gettext as _
from buraco.rules.errors import RecordError
from buraco.rules.formats.json_errors import explain_json_error
from buraco.rules.formats.records import Record

_T = TypeVar("_T")

MOST_BYTES = 50_000_000
MOST_RECORDS = 50_000
DEEPEST_NESTING = 32

# Joining files leaves byte order marks between records, and DOS tools leave Ctrl-Z at the end.
_GAP = re.compile(r"[\s\ufeff\x1a]*")
# The bound limits the memory kept for backtracking. A possessive repeat would match wrongly in Python 3.11.2.
_EMPTY_ARRAYS = re.compile(r"(?:\[\s*\]\s*){1,1000}")
_DECODER = json.JSONDecoder(strict=False)  # An editor may have wrapped a long deck across lines.


def read_records(data: bytes | str) -> list[Record]:
    """Read every record in a file's contents. Raises `RecordError` with the place and the cause."""
    return read_objects(data, Record.from_json)


def read_objects(data: bytes | str, read: Callable[[dict[str, Any]], _T]) -> list[_T]:
    """Like `read_records`, for any kind of record that `read` makes of a JSON object."""
    if len(data) > MOST_BYTES:
        raise RecordError(_("The file is larger than the limit of %(limit)s MB.") % {"limit": MOST_BYTES // 10**6})
    text = _decode(data) if isinstance(data, bytes) else data
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    found = []
    for start, value in _values(text):
        if not isinstance(value, dict):
            raise RecordError(_("A record is an object in curly brackets."), _place(text, start))
        found.append((start, value))
        if len(found) > MOST_RECORDS:
            raise RecordError(_("The file has more than the limit of %(limit)s records.") % {"limit": MOST_RECORDS})
    if not found:
        raise RecordError(_("The file holds no record."))
    return [_read_record(text, start, number, value, read) for number, (start, value) in enumerate(found, 1)]


def _read_record(text: str, start: int, number: int, value: dict[str, Any], read: Callable[[dict[str, Any]], _T]) -> _T:
    try:
        return read(value)
    except RecordError as error:
        place = _("record %(number)s (line %(line)s)") % {"number": number, "line": _line_at(text, start)}
        raise error.within(place) from None


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding == "utf-8":
            # JSON's detection calls Windows-1252 UTF-8 too. The whole file is read again, since an accent in a cut
            # changes the shuffle, and some pairs of its characters pass for UTF-8.
            return data.decode("cp1252", errors="replace")
        message = _("The file begins as %(encoding)s text and is damaged here.") % {"encoding": encoding.upper()}
        raise RecordError(message, _("byte %(offset)s") % {"offset": error.start}) from None


def _values(text: str) -> Iterator[tuple[int, object]]:
    """Each would-be record with its offset. Arrays are walked here, so that a bad one fails at its first fault."""
    at = _skip(text, 0)
    while at < len(text):
        if empty := _EMPTY_ARRAYS.match(text, at):  # They count towards no limit, so they must cost next to nothing.
            at = _skip(text, empty.end())
            continue
        if text[at] != "[":
            value, end = _value_at(text, at)
            yield at, value
            at = end
            continue
        at = _skip(text, at + 1)
        while not text.startswith("]", at):
            value, end = _value_at(text, at)
            yield at, value
            if not text.startswith((",", "]"), end):
                raise RecordError(explain_json_error(text, end), _place(text, end))
            at = end
            if text[at] == ",":
                at = _skip(text, at + 1)
        at = _skip(text, at + 1)


def _value_at(text: str, at: int) -> tuple[object, int]:
    """The JSON value that begins at an offset, and the offset of whatever follows it."""
    try:
        value, end = _DECODER.raw_decode(text, at)
    except json.JSONDecodeError as error:
        # An unterminated string is reported where it begins, but the cause is that the file ends.
        fault_at = len(text) if error.msg.startswith("Unterminated") else error.pos
        raise RecordError(explain_json_error(text, fault_at), _place(text, error.pos)) from None
    except RecursionError:
        raise _too_deep(text, at) from None
    except ValueError:
        raise RecordError(_("A number here has too many digits."), _place(text, at)) from None
    # Counting brackets is far cheaper than walking the value, and clears most records.
    brackets = text.count("[", at, end) + text.count("{", at, end)
    if brackets > DEEPEST_NESTING and _is_too_deep(value):
        raise _too_deep(text, at)
    return value, _skip(text, end)


def _too_deep(text: str, at: int) -> RecordError:
    message = _("Brackets are nested deeper than the limit of %(limit)s levels.") % {"limit": DEEPEST_NESTING}
    return RecordError(message, _place(text, at))


def _is_too_deep(value: object) -> bool:
    containers = [value] if isinstance(value, list | dict) else []
    for _depth in range(DEEPEST_NESTING):
        if not containers:
            break
        containers = [child for parent in containers for child in _children(parent) if isinstance(child, (list, dict))]
    return bool(containers)


def _children(container: list[Any] | dict[str, Any]) -> Iterable[Any]:
    return container.values() if isinstance(container, dict) else container


def _skip(text: str, at: int) -> int:
    """The offset after any gap that begins here."""
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _place(text: str, at: int) -> str:
    column = at - text.rfind("\n", 0, at)
    return _("line %(line)s, column %(column)s") % {"line": _line_at(text, at), "column": column}


def _line_at(text: str, at: int) -> int:
    return text.count("\n", 0, at) + 1
