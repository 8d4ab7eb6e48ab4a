from functools import cache
from zoneinfo import available_timezones


@cache
def known() -> frozenset[str]:
    return frozenset(available_timezones())


def choices() -> list[tuple[str, str]]:
    """UTC, and the zones that are named after a place."""
    places = sorted(name for name in known() if "/" in name and not name.startswith("Etc/"))
    return [(name, name.replace("_", " ").replace("/", " / ")) for name in ("UTC", *places)]
