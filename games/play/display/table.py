"""Everything that the table's templates may use."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from django.utils import timezone

from buraco import rules
from buraco.rules.turns import MOST_IDLE_TAKES
from games import archive, results
from games.choices import LIVE
from games.clocks import display as clock_display
from games.display.cards import CardFace
from games.models import Deal, Seat
from games.names import seat_name, side_name
from games.options import TableOptions
from games.play.display import prompts, turn_log
from games.play.display.hand import ShownHand, TurnButtons
from games.play.display.scores import GameResult, ScoreSheet, Standings, sides_from
from games.play.display.sides import ShownPlayer, ShownSide, players_around
from games.store import LogEvent, StoredDeal, StoredGame, log_of, state_after

# With more cards than this on the table, they are drawn smaller.
_DENSE_FELT = 45


@dataclass(frozen=True)
class TablePage:
    """The table as one seat may see it.

    The stored game holds hidden cards, so its field begins with `_`, and templates cannot reach such a name.
    """

    view: rules.View
    _stored: StoredGame
    _seat: Seat | None
    _log: Sequence[LogEvent] = ()
    options: TableOptions = field(default_factory=TableOptions)
    selected: rules.Cards = ()

    @classmethod
    def of(cls, stored: StoredGame, seat: Seat | None, options: TableOptions, selected: rules.Cards = ()) -> Self:
        """The table now, with the seat's draft played. A `seat` of None is a spectator."""
        number = _viewing_seat(seat)
        draft = stored.deal.play_draft(seat)
        drafted = log_of([step.events for _move, step in draft], stored.deal.row.move_count, number)
        view = rules.view(state_after(stored.deal.state, draft), number)
        log = turn_log.merged([*stored.deal.log_for(number), *drafted])
        return cls(view, stored, seat, log, options, selected)

    @classmethod
    def of_finished_deal(cls, stored: StoredGame, seat: Seat | None, deal: Deal) -> Self:
        past = replace(stored, earlier_deals=stored.deals[: deal.number - 1], deal=StoredDeal.load(deal))
        return cls(rules.view(past.deal.state, _viewing_seat(seat)), past, seat)

    @property
    def _viewer(self) -> Seat | None:
        return None if self.view.seat is None else self._seat

    @property
    def is_seated(self) -> bool:
        return self._viewer is not None

    # The game

    @cached_property
    def game(self) -> dict[str, object]:
        game = self._stored.game
        return {
            "id": game.id,
            "url": game.get_absolute_url(),
            "length": game.get_length_display,  # Called by the few templates that show it.
            "has_several_deals": game.length > 1,
            "deal_number": self._stored.deal.row.number,
            "is_over": game.is_over,
            "is_solo": game.traits.is_solo,
            "is_live": game.clock == LIVE,
            "bet": game.bet,
            "commitment": game.commitment,
            "day": game.day,
            "has_hints": archive.has_hints(game, timezone.now()),
            "is_sealed": archive.is_sealed(game, timezone.now()),
        }

    @property
    def version(self) -> int:
        return (self._seat or self._stored.game).version

    @property
    def stamp(self) -> str:
        return clock_display.stamp(self._stored.seats, self._seat)

    # The felt

    @cached_property
    def players(self) -> list[ShownPlayer]:
        return players_around(self.view, self._stored.seats, self._turn)

    @cached_property
    def ours(self) -> ShownSide:
        near, _far = sides_from(self._viewer)
        return self._side(near, is_playable=bool(self.controls.add))

    @cached_property
    def theirs(self) -> ShownSide:
        _near, far = sides_from(self._viewer)
        return self._side(far, is_playable=False)

    def _side(self, side: int, *, is_playable: bool) -> ShownSide:
        name = side_name(self._stored.seats, side, self._viewer)
        return ShownSide.of(self.view, side, name, self._log, is_playable=is_playable)

    @property
    def pots(self) -> range:
        return range(self.view.pots_left)

    @cached_property
    def pile(self) -> list[CardFace]:
        return turn_log.pile_faces(self.view, self._log)

    @property
    def is_dense(self) -> bool:
        melded = sum(len(meld) for melds in self.view.melds for meld in melds)
        return len(self.view.pile) + melded > _DENSE_FELT

    # The turn

    @property
    def _turn(self) -> int | None:
        return None if self._stored.deal.row.ending else self.view.turn

    @property
    def is_my_turn(self) -> bool:
        return self._turn is not None and self._turn == self.view.seat

    @property
    def waiting_for(self) -> str:
        if self._turn is None or self.is_my_turn:
            return ""
        return seat_name(self._stored.seats[self._turn])

    @property
    def is_waiting_for_computer(self) -> bool:
        return self._turn is not None and self._stored.seats[self._turn].is_computer

    @cached_property
    def deadline(self) -> clock_display.Deadline | None:
        return clock_display.Deadline.of(self._stored.game, self._stored.mover)

    @cached_property
    def controls(self) -> TurnButtons:
        if not self.is_my_turn:
            return TurnButtons()
        has_draft = bool(self._seat and self._seat.draft)
        return TurnButtons.of(self.view, has_draft=has_draft, must_draw=self._must_draw)

    @property
    def _must_draw(self) -> bool:
        return self._stored.deal.state.idle_takes >= MOST_IDLE_TAKES

    @cached_property
    def hand(self) -> ShownHand:
        return ShownHand.of(self.view, self._log, self.selected, self.options)

    @cached_property
    def prompt(self) -> str:
        return prompts.prompt(self.view, must_draw=self._must_draw)

    @cached_property
    def warning(self) -> str:
        seat = self._seat
        if seat and seat.left_at:
            return f"{results.why_left(seat, seat)} {results.payout(seat)}"
        if seat is None or not self.is_my_turn:
            return ""
        if stock_warning := prompts.stock_warning(self.view):
            return stock_warning
        return results.miss_warning(seat) if self.controls.may_draw else ""

    @property
    def closing_needs(self) -> list[tuple[str, bool]]:
        return prompts.closing_needs(self.view, self._viewer.side) if self._viewer else []

    @property
    def closing_summary(self) -> str:
        if self._viewer is None or self._turn is None:
            return ""
        return prompts.closing_summary(self.view, self._viewer.side)

    @cached_property
    def log(self) -> list[turn_log.LogLine]:
        return turn_log.departures(self._stored) + turn_log.in_full(self._log, self._stored.seats, self._viewer)

    @cached_property
    def latest(self) -> str:
        """What the others did or, in the middle of the viewer's own turn, its latest step."""
        lines = self.log[-1:] if self.controls.may_play else self.log
        return " ".join(line.text for line in lines)

    @cached_property
    def recap(self) -> list[str]:
        """Like `latest`, but short enough for a phone."""
        if self.controls.may_play:
            return [self.latest] if self.latest else []
        departures = [line.text for line in turn_log.departures(self._stored)]
        return departures + turn_log.in_brief(self._log, self._stored.seats, self._viewer)

    # Scores

    @cached_property
    def result(self) -> GameResult:
        return GameResult.of(self._stored, self._seat)

    @cached_property
    def sheet(self) -> ScoreSheet:
        return ScoreSheet.of(self._stored, self._stored.deal.row, self._viewer)

    @cached_property
    def last_sheet(self) -> ScoreSheet | None:
        """The previous deal's sheet, until the viewer has begun to play this one."""
        stored = self._stored
        viewer = self._viewer
        if viewer is None or not stored.earlier_deals:
            return None
        has_played = self.controls.may_play or stored.deal.hands[viewer.number].news_from
        if has_played:
            return None
        return ScoreSheet.of(stored, stored.earlier_deals[-1], viewer)

    @cached_property
    def standings(self) -> Standings:
        return Standings.of(self._stored, self._viewer)


def _viewing_seat(seat: Seat | None) -> int | None:
    """Whose hand the viewer may see. A player whose seat a computer has taken only watches."""
    if seat is None or seat.is_computer:
        return None
    return seat.number
