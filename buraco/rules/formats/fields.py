"""Reads typed values out of JSON, naming the place of whatever is wrong."""

import json
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias, TypeVar

from buraco.i18n import gettext as _
from buraco.rules.cards import Card, Cards, parse_cards
from buraco.rules.deal import Phase
from buraco.rules.errors import NotationError, RecordError, quote
from buraco.rules.melding import lay
from buraco.rules.melds import Meld
from buraco.rules.modes import Mode, parse_mode
from buraco.rules.refusals import IllegalMoveError

_T = TypeVar("_T")
Reader: TypeAlias = Callable[[Any], _T]

LONGEST_CARD_LIST = 10_000
"""In characters."""
_MOST_DIGITS = 9


def required(values: Mapping[str, Any], key: str, read: Reader[_T]) -> _T:
    if values.get(key) is None:
        raise RecordError(_("The key “%(key)s” is missing.") % {"key": key})
    return _at(key, read, values[key])


def optional(values: Mapping[str, Any], key: str, read: Reader[_T], default: _T) -> _T:
    if values.get(key) is None:
        return default
    return _at(key, read, values[key])


def optional_list(
    values: Mapping[str, Any], key: str, read: Reader[_T], *sizes: int, most: int | None = None
) -> tuple[_T, ...]:
    if values.get(key) is None:
        return ()
    return _at(key, list_of(read, *sizes, most=most), values[key])


def _at(step: str, read: Reader[_T], value: object) -> _T:
    """Read a value, and put the key or index that led to it in any error."""
    try:
        return read(value)
    except (NotationError, RecordError) as error:
        raise _placed(error, step) from None


def _placed(error: NotationError | RecordError, step: str) -> RecordError:
    if isinstance(error, NotationError):
        return RecordError(str(error), step)
    is_under_a_key = error.place and not error.place.startswith("[")
    separator = "." if is_under_a_key else ""
    return RecordError(error.cause, step + separator + error.place)


def list_of(read: Reader[_T], *sizes: int, most: int | None = None) -> Reader[tuple[_T, ...]]:
    """A reader for a list, which has one of the `sizes` if any are given, and no more than `most` entries."""

    def read_list(value: object) -> tuple[_T, ...]:
        if not isinstance(value, list):
            raise _expected(_("a list in square brackets"), value)
        if sizes and len(value) not in sizes:
            message = _("This list should have %(sizes)s entries, and has %(size)s.")
            raise RecordError(message % {"sizes": _(" or ").join(map(str, sizes)), "size": len(value)})
        if most is not None and len(value) > most:
            raise RecordError(_("This list has at most %(limit)s entries.") % {"limit": most})
        items: list[_T] = []
        try:
            for item in value:
                items.append(read(item))
        except (NotationError, RecordError) as error:
            raise _placed(error, f"[{len(items)}]") from None
        return tuple(items)

    return read_list


def meld_in(game_mode: Mode) -> Reader[Meld]:
    def read_meld(value: object) -> Meld:
        try:
            return lay(cards(value), game_mode)
        except IllegalMoveError as error:
            raise RecordError(_("This is not a valid meld. %(rule)s") % {"rule": error.message}) from None

    return read_meld


def seat_among(players: int) -> Reader[int]:
    def read_seat(value: object) -> int:
        seat = number(value)
        if seat >= players:
            raise _expected(_("a seat from 0 to %(last)s") % {"last": players - 1}, value)
        return seat

    return read_seat


def json_object(value: object) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise _expected(_("an object in curly brackets"), value)
    return value


def text(value: object) -> str:
    if not isinstance(value, str):
        raise _expected(_("text in double quotes"), value)
    return value


def texts(value: object) -> tuple[str, ...]:
    if isinstance(value, list) and set(map(type, value)) <= {str}:
        return tuple(value)  # A file has millions of moves, so places are worked out only for a fault.
    return list_of(text)(value)


def number(value: object) -> int:
    """A count or an index. `2`, `2.0` and `"2"` are the same."""
    digits = _as_digits(value).removesuffix(".0")
    if not digits.isdecimal() or len(digits) > _MOST_DIGITS:
        raise _expected(_("a whole number"), value)
    return int(digits)


def signed_number(value: object) -> int:
    digits = _as_digits(value)
    if digits.startswith("-"):
        return -number(digits[1:])
    return number(value)


def _as_digits(value: object) -> str:
    """A number or a text as it is written, and anything else as empty text."""
    return str(value).strip() if isinstance(value, int | float | str) else ""


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise _expected(_("true or false"), value)
    return value


def card(value: object) -> Card:
    return Card(text(value))


def cards(value: object) -> Cards:
    if not isinstance(value, str):
        raise _expected(_('cards as one text, such as "5s 6s 7s"'), value)
    if len(value) > LONGEST_CARD_LIST:
        raise RecordError(_("A list of cards has at most %(limit)s characters.") % {"limit": LONGEST_CARD_LIST})
    return parse_cards(value)


def mode(value: object) -> Mode:
    return parse_mode(text(value))


def phase(value: object) -> Phase:
    name = text(value).strip().lower()
    if name not in list(Phase):
        raise _expected(_(" or ").join(Phase), value)
    return Phase(name)


def _expected(kind: str, value: object) -> RecordError:
    return RecordError(_("Expected %(kind)s, and found %(found)s.") % {"kind": kind, "found": _describe(value)})


def _describe(value: object) -> str:
    if isinstance(value, list):
        return _("a list")
    if isinstance(value, dict):
        return _("an object")
    if value is None or isinstance(value, bool):
        return quote(json.dumps(value))  # As the file spells it.
    return quote(value)
