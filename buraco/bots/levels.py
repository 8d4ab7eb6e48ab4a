"""The built-in computer players, weakest first."""

from collections.abc import Mapping
from types import MappingProxyType

from buraco.bots.questions import Bot
from buraco.bots.search.budget import Budget
from buraco.bots.search.searcher import Searcher
from buraco.bots.thumb import easy, medium

LEVELS: Mapping[str, Bot] = MappingProxyType(
    {
        "easy": easy,
        "medium": medium,
        "hard": Searcher(Budget(playouts=800, seconds=0.15)),
        # Three searches at their cap are within two seconds.
        "expert": Searcher(Budget(playouts=10_000, seconds=0.6)),
    }
)
