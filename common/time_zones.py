"""The time zones that a form offers."""

from functools import cache
from zoneinfo import available_timezones


@cache
def known() -> frozenset[str]:
    return frozenset(available_timezones())


def choices(current: str) -> list[tuple[str, str]]:
    """UTC, the zones that are named after a place, and whichever a browser has given."""
    places = sorted(name for name in known() if "/" in name and not name.startswith("Etc/"))
    names = ["UTC", *places]
    if current not in names:
        names.append(current)
    return [(name, name.replace("_", " ").replace("/", " / ")) for name in names]
