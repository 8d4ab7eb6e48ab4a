"""How long a game can be expected to take."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import chain
from math import ceil
from typing import NamedTuple, Self

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from buraco.rules import Length
from common.time_left import nearest, span_in_words
from games.choices import CLOCKS, Clock
from games.clocks.nights import LONGEST_NIGHT
from games.clocks.paces import Paces, Player, paces_of
from games.lobby.models import Table

_USUAL_LIVE_TURN = timedelta(seconds=20)
_MINUTES_STEP = 5
_LONGEST_IN_MINUTES = timedelta(minutes=90)
_SHORTEST_IN_WEEKS = timedelta(weeks=2)


class Terms(NamedTuple):
    """The settings of a game that decide how long it takes."""

    mode: str
    players: int
    length: int
    clock: str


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


@dataclass(frozen=True)
class Estimate:
    turns: int
    turn: timedelta
    """The mean of every seat's."""
    is_live: bool
    is_from_history: bool
    """Whether any player's own pace went into it."""

    @classmethod
    def of(cls, terms: Terms, user_ids: Iterable[int], paces: Paces) -> Self:
        """For a game among these users. An empty seat, or a player who is not in `paces`, gets the usual pace."""
        clock = CLOCKS[terms.clock]
        players = [Player(user_id, clock.is_live) for user_id in user_ids]
        known = [min(paces[player], _slowest_pace(clock)) for player in players if player in paces]
        guessed = _usual_pace(clock) * (terms.players - len(known))
        turns = expected_turns(terms.mode, terms.players, terms.length)
        return cls(turns, sum(known, guessed) / terms.players, clock.is_live, bool(known))

    @property
    def duration(self) -> str:
        """Such as “25 minutes” or “7 weeks”."""
        span = self.turns * self.turn
        if span >= _SHORTEST_IN_WEEKS:
            weeks = nearest(span, timedelta(weeks=1))
            return ngettext("%(count)s week", "%(count)s weeks", weeks) % {"count": weeks}
        if span <= _LONGEST_IN_MINUTES:
            minutes = max(ceil(span / timedelta(minutes=_MINUTES_STEP)), 1) * _MINUTES_STEP
            return ngettext("%(count)s minute", "%(count)s minutes", minutes) % {"count": minutes}
        return span_in_words(span)

    @property
    def in_brief(self) -> str:
        return _("Lasts about %(time)s") % {"time": self.duration}

    @property
    def in_words(self) -> str:
        if self.is_from_history:
            message = _("Expect about %(turns)s turns in all: around %(time)s, going by the players’ recent games.")
        elif self.is_live:
            message = _("Expect about %(turns)s turns in all: around %(time)s.")
        else:
            message = _("Expect about %(turns)s turns in all: around %(time)s, if each takes %(turn)s.")
        return message % {"turns": self.turns, "time": self.duration, "turn": span_in_words(self.turn)}


def expectation(mode: str, players: int, length: int, clock: str, people: Sequence[User] = ()) -> str:
    """How long the game will take, in a sentence. `people` are those who are known to be playing."""
    user_ids = [user.id for user in people]
    return Estimate.of(Terms(mode, players, length, clock), user_ids, paces_of(user_ids)).in_words


def estimates(tables: Iterable[Table], viewer_id: int | None) -> dict[Table, Estimate]:
    """How long each table's game would take if the viewer sat down. Their places and invitations are prefetched."""
    players = {table: _likely_players(table, viewer_id) for table in tables}
    paces = paces_of(chain.from_iterable(players.values()))
    return {
        table: Estimate.of(Terms(table.mode, table.players, table.length, table.clock), user_ids, paces)
        for table, user_ids in players.items()
    }


def _likely_players(table: Table, viewer_id: int | None) -> list[int]:
    """Those who are seated, then those who are invited, then the viewer if there is still room."""
    user_ids = [place.user_id for place in table.places.all()]
    user_ids += [each.receiver_id for each in table.invitations.all() if not each.is_declined]
    if viewer_id and viewer_id not in user_ids:
        user_ids.append(viewer_id)
    return user_ids[: table.players]


def _usual_pace(clock: Clock) -> timedelta:
    """A guess, for someone whose own pace is not known."""
    if clock.is_live:
        return _USUAL_LIVE_TURN
    return min(clock.turn, timedelta(days=1))


def _slowest_pace(clock: Clock) -> timedelta:
    """The longest mean turn that the clock allows, nights included."""
    day = timedelta(days=1)
    return clock.turn * (day / (day - LONGEST_NIGHT)) if clock.stops_at_night else clock.turn
