"""Two people's plays of one deal, side by side, one turn at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, zip_longest
from typing import NamedTuple

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from buraco import rules
from buraco.rules.sides import lead_of
from games import archive, store
from games.matches.models import Entrant, Match
from games.matches.services.playing import PLAYERS_SIDE
from games.models import Deal
from games.study.display.replay import Player, ReplayPage, StepperButton, heading_for, stepper_for

_TWO = 2


class Link(NamedTuple):
    label: str
    address: str
    is_current: bool = False


class Play(NamedTuple):
    """One person's play of one deal."""

    entrant: Entrant
    deal: Deal

    @property
    def lead(self) -> int | None:
        """None if the deal was given up."""
        if self.deal.ending == Deal.Ending.ABANDONED:
            return None
        return lead_of(PLAYERS_SIDE, store.scores_of(self.deal))


class Column(NamedTuple):
    user: User
    lead: int | None
    replay: ReplayPage
    has_ended: bool
    """This play ended before the turn that is shown."""
    choices: list[Link]
    """Whom this column can show. It is empty if there is no choice."""


def plays_in(match: Match, entrants: Sequence[Entrant]) -> dict[int, list[Play]]:
    """For each deal's number, the plays whose cards may be shown, best first. A sealed match has none."""
    owners = {entrant.game_id: entrant for entrant in entrants}
    plays = [Play(owners[deal.game_id], deal) for deal in archive.open_deals_from(match.deck, timezone.now())]
    plays.sort(key=lambda play: (play.deal.number, play.lead is None, -(play.lead or 0), play.entrant.id))
    return {number: list(group) for number, group in groupby(plays, lambda play: play.deal.number)}


def links_to_deals(match: Match, plays: dict[int, list[Play]], viewer: Entrant, current: int = 0) -> list[Link]:
    """A link for each deal that two have played. It sets the viewer's play beside the best of the others."""
    links = []
    for number, best_first in plays.items():
        if len(best_first) >= _TWO:
            left, right, *_rest = sorted(best_first, key=lambda play: play.entrant != viewer)
            label = _("Deal %(number)s") % {"number": number}
            links.append(Link(label, _address(match, left, right), is_current=number == current))
    return links


@dataclass(frozen=True)
class ComparisonPage:
    match: Match
    left: Play
    right: Play
    plays: Sequence[Play]
    """Everyone's, of this deal."""
    wanted: int | None
    """How many turns to show as played. None asks for the turn at which the two parted."""

    @cached_property
    def _records(self) -> list[rules.Record]:
        return [archive.record_of(play.deal) for play in (self.left, self.right)]

    @cached_property
    def _positions(self) -> list[list[object]]:
        return [list(positions_after_turns(record)) for record in self._records]

    @cached_property
    def parting(self) -> int | None:
        """The first turn after which the cards lay differently. None if they never did."""
        for turn, (one, other) in enumerate(zip_longest(*self._positions), 1):
            if one != other:
                return turn
        return None

    @property
    def last(self) -> int:
        return max(map(len, self._positions))

    @property
    def turn(self) -> int:
        if self.wanted is None:
            return self.parting or 0
        return min(self.wanted, self.last)

    @property
    def heading(self) -> str:
        return heading_for(self.turn, self.last)

    @property
    def stepper(self) -> list[StepperButton]:
        return stepper_for(self.turn, self.last)

    @cached_property
    def columns(self) -> list[Column]:
        left_record, right_record = self._records
        lefts = [self._choice(play, play, self.right) for play in self.plays if play != self.right]
        rights = [self._choice(play, self.left, play) for play in self.plays if play != self.left]
        return [self._column(self.left, left_record, lefts), self._column(self.right, right_record, rights)]

    def _choice(self, play: Play, left: Play, right: Play) -> Link:
        return Link(str(play.entrant.user), _address(self.match, left, right), play in (self.left, self.right))

    def _column(self, play: Play, record: rules.Record, choices: list[Link]) -> Column:
        players = [Player.of(seat) for seat in store.read_seats(play.deal.game_id)]
        replay = ReplayPage(record, players, PLAYERS_SIDE, self.turn)
        return Column(play.entrant.user, play.lead, replay, replay.last < self.turn, choices if choices[1:] else [])


def _address(match: Match, left: Play, right: Play) -> str:
    return reverse("matches:compare", args=[match.id, left.deal.number, left.entrant.id, right.entrant.id])


def positions_after_turns(record: rules.Record) -> Iterator[object]:
    """Where the cards lie after each turn. The order in which a turn's melds were laid makes no difference."""
    legal = record.moves[: len(record.replay().events)]  # As in a replay, a move that the rules refuse ends it.
    played = store.play_all(record.start, [rules.parse_move(text) for text in legal])
    steps = [step for _move, step in played]
    for _seat, turn in groupby(steps, lambda step: step.events[0].seat):
        *_earlier, last = turn
        deal = last.deal
        melds = [sorted(sorted(meld.cards) for meld in side) for side in deal.melds]
        yield [sorted(hand) for hand in deal.hands], melds, deal.pile, deal.stock
