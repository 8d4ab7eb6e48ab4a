"""Everything that the table's templates may use."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property, partial
from typing import Self

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from buraco import rules
from buraco.rules.turns import MOST_IDLE_TAKES
from games import archive, results
from games.choices import LIVE
from games.clocks import display as clock_display
from games.display.cards import CardFace
from games.display.labels import mode_title
from games.display.numbers import points
from games.display.race import Race
from games.models import Deal, Game, Seat
from games.names import seat_name
from games.options import TableOptions
from games.play.display import prompts, turn_log
from games.play.display.hand import ShownHand, TurnButtons
from games.play.display.scores import GameResult, ScoreSheet, Standings, sides_from
from games.play.display.seats import ShownPlayer, players_around
from games.play.display.sides import ShownSide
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
    def game(self) -> dict[str, object]:
        game = self._stored.game
        return {
            "id": game.id,
            "url": game.get_absolute_url(),
            "title": mode_title(game.mode),
            "length": game.get_length_display,  # These two are called by the few templates that show them.
            "terms": partial(_short_terms, game),
            "has_several_deals": game.length > 1,
            "deal_number": self._stored.deal.row.number,
            "is_over": game.is_over,
            "is_solo": game.traits.is_solo,
            "commitment": game.commitment,
            "day": game.day,
            "has_hints": archive.has_hints(game, timezone.now()),
            "is_sealed": archive.is_sealed(game, timezone.now()),
        }

    @property
    def version(self) -> int:
        return (self._seat or self._stored.game).version

    @property
    def form_address(self) -> str:
        return self._stored.game.get_absolute_url() + ("?spread" if self.is_spread else "")

    @property
    def address(self) -> str:
        """From where the page fetches the table again. It is told that nothing has changed, if that is so."""
        stamp = clock_display.stamp(self._stored.seats, self._seat)
        return f"{self._stored.game.get_absolute_url()}?shown={stamp}" + ("&spread" if self.is_spread else "")

    @property
    def expects_a_move(self) -> bool:
        """Whether someone else is about to move."""
        return self.is_waiting_for_computer or (bool(self.waiting_for) and self._stored.game.clock == LIVE)

    @property
    def seconds_to_reload(self) -> int | None:
        """For a browser with no JavaScript. On the viewer's own live turn, it is just after their time runs out."""
        if self.is_waiting_for_computer:
            return 1
        if self.expects_a_move:
            return 5
        return self.deadline.seconds + 6 if self.deadline and self.deadline.is_live else None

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
        row = self._stored.deal.hands[self.nearest.seat.number]
        return ShownHand.of(self.view, row, self._log, self.selected, self.options)

    @cached_property
    def prompt(self) -> str:
        return prompts.prompt(self.view, must_draw=self._must_draw)

    @cached_property
    def warning(self) -> str:
        """Whatever the viewer must not miss, and the cards alone would not tell them."""
        seat = self._seat
        if seat and seat.left_at:
            return f"{results.why_left(seat, seat)} {results.payout(seat)}"
        news = [line.text for line in turn_log.departures(self._stored)]
        if not self.controls.may_play and turn_log.was_played_for(self._log, self.view.seat):
            news.append(_("Your time ran out, so the computer played for you."))
        if turn_log.has_just_got_pot(self._last_round, self.view.seat):
            news.append(_("You picked up a pot."))
        if seat and self.is_my_turn:
            news.append(prompts.stock_warning(self.view))
        if seat and self.controls.may_draw:
            news += [results.miss_warning(seat), prompts.why_draw() if self._must_draw else ""]
        return " ".join(filter(None, news))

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
            was_played_out = self._stored.deal.state.ended is not None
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

    @property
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


def _short_terms(game: Game) -> str:
    terms = [_("Daily deal"), date_format(game.day, "j M")] if game.day else [game.get_length_display()]
    if game.bet:
        terms.append(_("%(bet)s coins") % {"bet": points(game.bet)})
    return " · ".join(terms)


def _viewing_seat(seat: Seat | None) -> int | None:
    """Whose hand the viewer may see. A player whose seat a computer has taken only watches."""
    if seat is None or seat.is_computer:
        return None
    return seat.number
