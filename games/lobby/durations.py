"""How long a game can be expected to take."""

from math import ceil
from typing import NamedTuple

from django.utils.translation import gettext as _

from buraco.rules import Length
from games.choices import CLOCKS

_SECONDS_A_LIVE_TURN = 20
_MINUTES_STEP = 5


class TypicalDeal(NamedTuple):
    turns: int
    """In a deal, counting every player's."""
    points: int
    """What a side scores in a deal."""


# By mode and table size, from `python benchmarks/durations.py`.
TYPICAL_DEAL: dict[tuple[str, int], TypicalDeal] = {
    ("open", 2): TypicalDeal(turns=128, points=834),
    ("open", 4): TypicalDeal(turns=84, points=660),
    ("open-dirty", 2): TypicalDeal(turns=48, points=454),
    ("open-dirty", 4): TypicalDeal(turns=27, points=400),
    ("closed", 2): TypicalDeal(turns=67, points=641),
    ("closed", 4): TypicalDeal(turns=42, points=581),
    ("closed-wtcc", 2): TypicalDeal(turns=82, points=889),
    ("closed-wtcc", 4): TypicalDeal(turns=52, points=708),
    ("closed-dirty", 2): TypicalDeal(turns=44, points=442),
    ("closed-dirty", 4): TypicalDeal(turns=27, points=384),
    ("burraco", 2): TypicalDeal(turns=49, points=468),
    ("burraco", 4): TypicalDeal(turns=28, points=409),
    ("quick", 2): TypicalDeal(turns=43, points=392),
}


def expected_turns(mode: str, players: int, length: int) -> int:
    deal = TYPICAL_DEAL[mode, players]
    deals = ceil(length / deal.points) if Length(length).is_target else length
    return deals * deal.turns


def expectation(mode: str, players: int, length: int, clock: str) -> str:
    turns = expected_turns(mode, players, length)
    if CLOCKS[clock].is_live:
        minutes = turns * _SECONDS_A_LIVE_TURN / 60
        rounded_up = ceil(minutes / _MINUTES_STEP) * _MINUTES_STEP
        message = _("Expect about %(turns)s turns in all: around %(minutes)s minutes.")
        return message % {"turns": turns, "minutes": rounded_up}
    message = _("Expect about %(turns)s turns in all: around %(weeks)s weeks if one turn is played a day.")
    weeks = max(2, round(turns / 7))  # The message has no singular.
    return message % {"turns": turns, "weeks": weeks}
