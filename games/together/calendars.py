"""A meeting as an iCalendar file (RFC 5545)."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

_LENGTH = timedelta(hours=1)
_LONGEST_LINE = 75  # In bytes.
_ESCAPES = str.maketrans({"\\": r"\\", ";": r"\;", ",": r"\,"})


@dataclass(frozen=True, kw_only=True)
class Event:
    uid: str
    sequence: int
    """A calendar replaces its event of the same `uid` with one of a higher sequence."""
    made_at: datetime
    starts_at: datetime
    title: str
    url: str
    alarm: timedelta
    """How long before the start it rings."""


def file_of(event: Event) -> str:
    lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//Buraco//Meetings//EN",
        "BEGIN:VEVENT",
        f"UID:{event.uid}",
        f"SEQUENCE:{event.sequence}",
        f"DTSTAMP:{_in_utc(event.made_at)}",
        f"DTSTART:{_in_utc(event.starts_at)}",
        f"DTEND:{_in_utc(event.starts_at + _LENGTH)}",
        f"SUMMARY:{_text(event.title)}",
        f"DESCRIPTION:{_text(event.url)}",
        f"URL:{event.url}",
        "BEGIN:VALARM",
        "ACTION:DISPLAY",
        f"DESCRIPTION:{_text(event.title)}",
        f"TRIGGER:-PT{event.alarm // timedelta(minutes=1)}M",
        "END:VALARM",
        "END:VEVENT",
        "END:VCALENDAR",
    ]
    return "".join(f"{part}\r\n" for line in lines for part in _folded(line))


def _in_utc(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}"


def _text(words: str) -> str:
    return " ".join(words.split()).translate(_ESCAPES)


def _folded(line: str) -> Iterator[str]:
    """A long line goes on in lines that begin with a space. It never breaks inside a character."""
    part = ""
    for character in line:
        if len((part + character).encode()) > _LONGEST_LINE:
            yield part
            part = " "
        part += character
    yield part
