"""The system check for misspelt environment variables."""

import os
from difflib import get_close_matches
from typing import Any

from django.core import checks

from buraco_site import environment

_LEAST_LIKENESS = 0.85


def misspelt_variables(**_options: Any) -> list[checks.CheckMessage]:
    """Warn of each variable that is nearly one of ours, which would otherwise be ignored in silence."""
    warnings: list[checks.CheckMessage] = []
    for name in sorted(os.environ.keys() - environment.names_read):
        if meant := _probably_meant(name.upper()):
            warnings.append(
                checks.Warning(f"{name} is not a setting.", hint=f"Did you mean {meant}?", id="buraco.W001")
            )
    return warnings


def _probably_meant(name: str) -> str | None:
    if not name.startswith("BURACO"):
        return None
    for spelling in (name, name.removeprefix("BURACO_")):  # A few of ours, such as DATABASE_URL, have no prefix.
        if matches := get_close_matches(spelling, environment.names_read, n=1, cutoff=_LEAST_LIKENESS):
            return matches[0]
    return None
