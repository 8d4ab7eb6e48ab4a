"""Everything that the table's templates may use."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property
from typing import Self

from django.utils import timezone

from buraco import rules
from games.clocks import display as clock_display
from games.display.cards import CardFace
from games.display.race import Race
from games.models import Deal, Seat
from games.names import seat_name
from games.options import TableOptions
from games.play import offers
from games.play.company import Company
from games.play.display import prompts, turn_log, warnings
from games.play.display.freshness import Freshness
from games.play.display.game_facts import GameFacts
from games.play.display.hand import ShownHand, TurnButtons
from games.play.display.scores import GameResult, ScoreSheet, Standings, sides_from
from games.play.display.seats import ShownPlayer, players_around
from games.play.display.sides import ShownSide, last_card_rule
from games.store import LogEvent, StoredGame, log_of, state_after

# A game that ended longer ago than this opens straight at its result.
_STILL_NEWS = timedelta(days=7)


@dataclass(frozen=True)
class TablePage:
    """The table as one seat may see it.

    The stored game holds hidden cards, so its field begins with `_`, and templates cannot reach such a name.
    """

    view: rules.View
    _stored: StoredGame
    _seat: Seat | None
    _last_round: Sequence[LogEvent] = ()
    options: TableOptions = field(default_factory=TableOptions)
    selected: rules.Cards = ()
    is_spread: bool = False
    """Whether the viewer has asked to see every card, with no meld folded."""

    @classmethod
    def of(
        cls,
        stored: StoredGame,
        seat: Seat | None,
        options: TableOptions,
        selected: rules.Cards = (),
        *,
        is_spread: bool = False,
    ) -> Self:
        """The table now, with the seat's draft played. A `seat` of None is a spectator."""
        number = _viewing_seat(seat)
        draft = stored.deal.play_draft(seat)
        drafted = log_of([step.events for _move, step in draft], stored.deal.row.move_count, number)
        view = rules.view(state_after(stored.deal.state, draft), number)
        return cls(view, stored, seat, [*stored.deal.last_round(number), *drafted], options, selected, is_spread)

    @classmethod
    def of_finished_deal(cls, stored: StoredGame, seat: Seat | None, deal: Deal) -> Self:
        past = stored.as_after(deal)
        return cls(rules.view(past.deal.state, _viewing_seat(seat)), past, seat)

    @cached_property
    def _log(self) -> list[LogEvent]:
        return turn_log.merged(self._stored.deal.news(self._last_round, self.view.seat))

    @property
    def _viewer(self) -> Seat | None:
        return None if self.view.seat is None else self._seat

    @property
    def is_seated(self) -> bool:
        return self._viewer is not None

    # The game

    @cached_property
    def game(self) -> GameFacts:
        return GameFacts(self._stored.game, self.view.mode, self._stored.deal.row.number)

    @property
    def version(self) -> int:
        return (self._seat or self._stored.game).version

    @cached_property
    def freshness(self) -> Freshness:
        return Freshness.of(self._stored, self._seat, self.deadline, self.game.url, is_spread=self.is_spread)

    @cached_property
    def company(self) -> Company:
        return Company(self._stored, self._seat, timezone.now())

    # The felt

    @cached_property
    def players(self) -> list[ShownPlayer]:
        return players_around(self.view, self._stored.seats, self._turn, self._last_round)

    @property
    def others(self) -> list[ShownPlayer]:
        return self.players[:-1]

    @property
    def nearest(self) -> ShownPlayer:
        return self.players[-1]

    @cached_property
    def ours(self) -> ShownSide:
        near, _far = sides_from(self._viewer)
        return ShownSide.of(self.view, near, self._stored.seats, self._log, is_playable=bool(self.controls.add))

    @cached_property
    def theirs(self) -> ShownSide:
        _near, far = sides_from(self._viewer)
        return ShownSide.of(self.view, far, self._stored.seats, self._log)

    @cached_property
    def pile(self) -> list[CardFace]:
        return turn_log.pile_faces(self.view, self._log)

    @property
    def buried(self) -> int:
        """How many of the pile's cards are out of sight."""
        return self.view.pile_size - len(self.view.pile)

    @property
    def last_card_rule(self) -> str:
        return last_card_rule(self.view.mode)

    # The turn

    @property
    def _turn(self) -> int | None:
        return None if self._stored.deal.row.ending else self.view.turn

    @property
    def is_deal_over(self) -> bool:
        return self._turn is None

    @property
    def is_my_turn(self) -> bool:
        return self._turn is not None and self._turn == self.view.seat

    @property
    def is_my_clock_running(self) -> bool:
        """Whether the game is one of the viewer's `waiting_turns`, which the page's title counts."""
        return self.is_my_turn and self._stored.game.deadline is not None

    @property
    def waiting_for(self) -> str:
        if self._turn is None or self.is_my_turn:
            return ""
        return seat_name(self._stored.seats[self._turn])

    @property
    def is_waiting_for_computer(self) -> bool:
        return self._turn is not None and self._stored.seats[self._turn].is_computer

    @property
    def pause(self) -> str:
        """Names the deal and whose turn it is, if the viewer can spare a moment for an offer."""
        if not offers.is_between_turns(self._stored, self._seat):
            return ""
        return f"{self.game.deal_number}-{self._turn}"

    @cached_property
    def deadline(self) -> clock_display.Deadline | None:
        return clock_display.Deadline.of(self._stored.game, self._stored.mover)

    @cached_property
    def controls(self) -> TurnButtons:
        if not self.is_my_turn:
            return TurnButtons()
        has_draft = bool(self._seat and self._seat.draft)
        return TurnButtons.of(self.view, has_draft=has_draft, must_draw=warnings.must_draw(self._stored))

    @cached_property
    def hand(self) -> ShownHand:
        row = self._stored.deal.hands[self.nearest.seat.number]
        return ShownHand.of(self.view, row, self._log, self.selected, self.options)

    @cached_property
    def prompt(self) -> str:
        return prompts.prompt(self.view, must_draw=warnings.must_draw(self._stored))

    @cached_property
    def warning(self) -> str:
        return warnings.warning(self._stored, self._seat, self.view, self._log)

    # What has happened

    @cached_property
    def log(self) -> list[turn_log.LogLine]:
        return turn_log.departures(self._stored) + turn_log.in_full(self._log, self._stored.seats, self._viewer)

    @cached_property
    def latest(self) -> str:
        """What the others did or, in the middle of the viewer's own turn, its latest step."""
        lines = self.log[-1:] if self.controls.may_play else self.log
        return " ".join(line.text for line in lines)

    @property
    def can_replay(self) -> bool:
        """Whether there are turns to act out, and the viewer has not yet begun their own."""
        return not self.controls.may_play and any(line.flight for line in self.log)

    @cached_property
    def closing(self) -> Self | None:
        """The table as the latest finished deal left it, for acting out its closing turn while that is news."""
        game = self._stored.game
        if game.finished_at:
            was_played_out = self._stored.deal.row.ending != Deal.Ending.ABANDONED
            return self if was_played_out and timezone.now() - game.finished_at < _STILL_NEWS else None
        if not self._is_between_deals:
            return None
        past = self._stored.as_after(self._stored.earlier_deals[-1])
        view = rules.view(past.deal.state, self.view.seat)
        return type(self)(view, past, self._seat, past.deal.last_round(view.seat), self.options)

    @property
    def _is_between_deals(self) -> bool:
        """Whether a deal has ended, and the viewer has yet to play in the next. Spectators wait for the first turn."""
        if not self._stored.earlier_deals or self.controls.may_play:
            return False
        hands = self._stored.deal.hands
        watched = [hands[self._viewer.number]] if self._viewer else hands
        return not any(hand.news_from for hand in watched)

    # Scores

    @cached_property
    def race(self) -> Race:
        stored = self._stored
        return Race.of(stored.game, stored.seats, self._viewer, stored.deal.row.number)

    @cached_property
    def result(self) -> GameResult:
        return GameResult.of(self._stored, self._seat)

    @cached_property
    def sheet(self) -> ScoreSheet:
        return ScoreSheet.of(self._stored, self._stored.deal.row, self._viewer)

    @cached_property
    def last_sheet(self) -> ScoreSheet | None:
        """The previous deal's sheet, until the viewer has begun to play this one."""
        if not self._is_between_deals:
            return None
        return ScoreSheet.of(self._stored, self._stored.earlier_deals[-1], self._viewer)

    @cached_property
    def standings(self) -> Standings:
        return Standings.of(self._stored, self._viewer)


def _viewing_seat(seat: Seat | None) -> int | None:
    """Whose hand the viewer may see. A player whose seat a computer has taken only watches."""
    if seat is None or seat.is_computer:
        return None
    return seat.number
