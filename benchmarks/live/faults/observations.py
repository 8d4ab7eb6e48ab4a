"""What the players saw during the faults, to be compared with what the site stored."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import timedelta
from typing import NamedTuple

from ..table_parser import FormMove


class Span(NamedTuple):
    """A stretch of time, in seconds since the epoch."""

    start: float
    end: float

    @property
    def seconds(self) -> float:
        return self.end - self.start

    def overlap(self, other: "Span") -> float:
        return max(0, min(self.end, other.end) - max(self.start, other.start))

    def holds(self, moment: float) -> bool:
        return self.start <= moment <= self.end


class SentMove(NamedTuple):
    move: FormMove
    is_acknowledged: bool
    """If not, its answer was lost, and it may have been played or not."""
    took: Span


@dataclass
class Observations:
    sent: defaultdict[tuple[str, int], list[SentMove]] = field(default_factory=lambda: defaultdict(list))
    """By game and seat."""
    repeats: Counter[int] = field(default_factory=Counter)
    """The statuses given to acknowledged moves that were sent again on purpose."""
    handovers: list[Span] = field(default_factory=list)
    """From a discard until the opponent's page showed their turn."""
    outages: list[Span] = field(default_factory=list)
    """When a signed-in page could not be had."""
    redis_faults: list[Span] = field(default_factory=list)
    short_clocks: dict[str, timedelta] = field(default_factory=dict)
    """The games in which an absent player's clock was cut, so that it would run out during the faults."""

    def uptime(self, span: Span, *, ignoring: float = 0) -> float:
        """The seconds of `span` outside the outages that were longer than `ignoring`."""
        outages = (outage for outage in self.outages if outage.seconds > ignoring)
        return span.seconds - sum(span.overlap(outage) for outage in outages)
