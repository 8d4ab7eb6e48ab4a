"""The built-in computer players, weakest first."""

from collections.abc import Mapping
from types import MappingProxyType

from buraco.bots.plain import plain
from buraco.bots.questions import Bot

LEVELS: Mapping[str, Bot] = MappingProxyType({"easy": plain, "medium": plain})
