"""The built-in computer players, weakest first."""

from collections.abc import Mapping
from types import MappingProxyType

from buraco.bots.questions import Bot
from buraco.bots.thumb import easy, medium

LEVELS: Mapping[str, Bot] = MappingProxyType({"easy": easy, "medium": medium})
