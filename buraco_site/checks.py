import os
from difflib import get_close_matches
from typing import Any

from django.core import checks

from buraco_site import environment


def misspelt_variables(**_options: Any) -> list[checks.CheckMessage]:
    """A variable that is nearly one of ours would otherwise be ignored in silence."""
    return [
        checks.Warning(f"{name} is not a setting.", hint=f"Did you mean {meant}?", id="buraco.W001")
        for name in sorted(os.environ.keys() - environment.names_read)
        if name.upper().startswith("BURACO")
        for meant in _like(name.upper()) or _like(name.upper().removeprefix("BURACO_"))
    ]


def _like(name: str) -> list[str]:
    return get_close_matches(name, environment.names_read, n=1, cutoff=0.85)
