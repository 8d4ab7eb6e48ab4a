"""A player's own games, as the home page lists them."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Self

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from accounts.models import User
from buraco.rules.sides import other_side, partner_of
from games import results, selectors
from games.chat.selectors import Unread, unread_in
from games.clocks.display import Deadline
from games.display.miniatures import PlacedSeat, ShownGlimpse, around_the_table
from games.display.numbers import points, signed
from games.display.race import Race
from games.display.shared_decks import daily_deadline
from games.kinds import GameKind
from games.models import Game, Seat
from games.names import seat_name, side_name
from games.rule_sets.chosen import rules_of

_FINISHED_SHOWN = 10


@dataclass(frozen=True)
class ListedGame:
    """One of the viewer's own games."""

    seat: Seat
    seats: list[Seat]
    glimpse: ShownGlimpse | None
    """None once the game is over for the viewer."""
    unread: Unread | None

    @classmethod
    def of(cls, viewer: Seat, glimpse: selectors.Glimpse | None, unread: Unread | None) -> Self:
        seats = list(viewer.game.seats.all())
        return cls(viewer, seats, ShownGlimpse.of(glimpse, seats, viewer) if glimpse else None, unread)

    @property
    def game(self) -> Game:
        return self.seat.game

    @property
    def mover(self) -> Seat | None:
        """None once the game is over for the viewer."""
        return None if self.game.turn is None or self.seat.left_at else self.seats[self.game.turn]

    @property
    def is_my_turn(self) -> bool:
        return self.mover == self.seat

    @cached_property
    def deadline(self) -> Deadline | None:
        return Deadline.of(self.game, self.mover)

    @cached_property
    def counts_until(self) -> datetime | None:
        """When an attempt at today's deal stops counting."""
        return daily_deadline(self.game, timezone.now())

    @property
    def has_become_practice(self) -> bool:
        """Whether it is a daily deal or a match's game that can still be played, but for no result."""
        traits = self.game.traits
        return traits.is_solo and traits.has_shared_deck and not self.game.is_over and self.counts_until is None

    @property
    def placed_seats(self) -> list[PlacedSeat]:
        return around_the_table(self.seats, self.seat.number, self.mover.number if self.mover else None)

    @property
    def title(self) -> str:
        """The opponents. A daily deal is better known by its day."""
        if self.game.day:
            return " · ".join([_("Daily deal"), date_format(self.game.day, "j M")])
        if self.game.traits.is_in_match:
            return _("Same-cards match")
        return side_name(self.seats, other_side(self.seat.side), self.seat)

    @property
    def subtitle(self) -> str:
        """The rules, and the partner if there is one."""
        mode = rules_of(self.game).title
        partner = partner_of(self.seat.number, len(self.seats))
        if partner is None:
            return mode
        return _("%(mode)s, with %(partner)s") % {"mode": mode, "partner": seat_name(self.seats[partner])}

    @cached_property
    def race(self) -> Race | None:
        """None while the only deal is being played, and for a game that was not played out."""
        if self.mover and self.glimpse and self.game.length > 1:
            return Race.of(self.game, self.seats, self.seat, self.glimpse.deal)
        if self.game.outcome == Game.Outcome.PLAYED:
            return Race.of(self.game, self.seats, self.seat, self.game.length)
        return None

    @property
    def coins(self) -> str:
        """The bet, and afterwards what the viewer won or lost."""
        if not self.game.bet or (self.game.is_called_off and not self.seat.coins):
            return ""
        if self.mover:
            return _("%(bet)s coins") % {"bet": points(self.game.bet)}
        return _("%(coins)s coins") % {"coins": signed(self.seat.coins)}

    @property
    def awaited(self) -> str:
        """The name of the player to move, if that is someone else."""
        return seat_name(self.mover) if self.mover and not self.is_my_turn else ""

    @property
    def thrower(self) -> str:
        """The name of whoever else discarded the top card of the pile."""
        seat = self.glimpse.thrower if self.glimpse else None
        return seat_name(seat) if seat and seat != self.seat else ""

    @property
    def verdict(self) -> str:
        return "" if self.mover else results.verdict(self.seat)

    @property
    def is_won(self) -> bool:
        return results.has_won(self.seat) and not self.game.is_annulled


@dataclass(frozen=True)
class GameLists:
    my_turn: list[ListedGame]
    waiting: list[ListedGame]
    solo: list[ListedGame]
    finished: list[ListedGame]

    def __bool__(self) -> bool:
        return bool(self.my_turn or self.waiting or self.solo or self.finished)


def games_of(user: User) -> GameLists:
    """The user's games, the most urgent first, in a fixed number of queries.

    A match has its own line, so its game is listed only if it goes on after the match has ended.
    """
    in_a_match = {"game__kind": GameKind.MATCH}
    running_seats = list(selectors.running_seats(user).exclude(game__shared_deck__release_at=None, **in_a_match))
    past_seats = list(selectors.past_seats(user).exclude(**in_a_match)[:_FINISHED_SHOWN])
    glimpses = selectors.glimpses(user)
    unread = unread_in(user, (seat.game_id for seat in running_seats + past_seats if not seat.game.traits.is_solo))
    running = [ListedGame.of(seat, glimpses.get(seat.game_id), unread.get(seat.game_id)) for seat in running_seats]
    with_people = [listed for listed in running if not listed.game.traits.is_solo]
    solo = [listed for listed in running if listed.game.traits.is_solo]
    return GameLists(
        my_turn=[listed for listed in with_people if listed.is_my_turn],
        waiting=[listed for listed in with_people if not listed.is_my_turn],
        solo=sorted(solo, key=lambda listed: listed.counts_until is None),
        finished=[ListedGame.of(seat, None, unread.get(seat.game_id)) for seat in past_seats],
    )
