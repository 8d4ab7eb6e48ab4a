"""The built-in computer players, weakest first."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from types import MappingProxyType

from buraco.bots.heuristic.players import easy, medium
from buraco.bots.questions import Bot
from buraco.bots.search.budget import Budget
from buraco.bots.search.searcher import Searcher, warm_up
from buraco.rules import Mode

EDITION = 3
"""Rises whenever a level's moves change. Games on the same cards are comparable only within one edition."""

HARD = Budget(playouts=200, seconds=0.25, horizon=4)
ADVISER = Searcher(Budget(playouts=2000, seconds=0.25, horizon=12))
"""Gives hints. It searches more than `hard`, but briefly, since a page waits for it."""

LEVELS: Mapping[str, Bot] = MappingProxyType(
    {
        "easy": easy,
        "medium": medium,
        "hard": Searcher(HARD),
        # A turn has at most three searches, and so takes under two seconds.
        "expert": Searcher(Budget(playouts=12000, seconds=0.55, horizon=20, narrow_lead=35)),
    }
)


def searches(level: str) -> bool:
    """Whether the level needs the kernel."""
    return isinstance(LEVELS.get(level), Searcher)


@contextmanager
def ready(level: str, *modes: Mode) -> Iterator[Bot]:
    """The level's bot, with any compiling done. It is a context manager so as to be used like an `ExternalBot`."""
    if searches(level):
        warm_up(modes)
    yield LEVELS[level]
