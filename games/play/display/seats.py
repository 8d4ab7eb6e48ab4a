"""The players around the table, and what each of them last did."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from accounts.models import User
from buraco import rules
from buraco.rules import EventKind
from games.clocks.display import away_until
from games.display.places import around
from games.models import Seat
from games.names import seat_name
from games.store import LogEvent

_LEFT_TO_RIGHT = ("left", "far", "right", "near")


class Deed(NamedTuple):
    """A few words under a player's name."""

    step: int
    words: str
    card: rules.Card | None = None
    is_notable: bool = False


class ShownPlayer(NamedTuple):
    seat: Seat
    name: str
    place: str
    cards: int
    is_near_side: bool
    is_partner: bool
    is_to_move: bool
    away_until: datetime | None
    deeds: list[Deed]

    @property
    def person(self) -> User | None:
        return None if self.seat.is_computer else self.seat.user

    @property
    def cards_in_words(self) -> str:
        return ngettext("%(cards)s card.", "%(cards)s cards.", self.cards) % {"cards": self.cards}

    @property
    def roles(self) -> list[str]:
        """Such as partner, easy. A computer's name says what it is."""
        words = [_("partner")] if self.is_partner else []
        if self.seat.is_computer:
            words.append(self.seat.get_level_display().lower())
        return words

    @property
    def idle_roles(self) -> list[str]:
        """The roles, while there is nothing else to say under the name."""
        return [] if self.deeds or self.is_to_move or self.away_until else self.roles


def players_around(
    view: rules.View, seats: Sequence[Seat], turn: int | None, last_round: Sequence[LogEvent]
) -> list[ShownPlayer]:
    """Everyone from left to right, and last the player who sits nearest: the viewer, unless they are watching."""
    near = view.seat or 0
    # A later turn replaces an earlier one of the same seat.
    last_turns = {number: list(items) for number, items in groupby(last_round, lambda item: item.event.seat)}
    players = []
    for number, place in around(near, len(seats)):
        seat = seats[number]
        is_near_side = seat.side == rules.side_of(near)
        away = away_until(seat)
        deeds = [] if seat.number in (turn, view.seat) else _deeds(last_turns.get(seat.number, []))
        players.append(
            ShownPlayer(
                seat=seat,
                name=_("You") if seat.number == view.seat else seat_name(seat),
                place=place,
                cards=view.hand_sizes[seat.number],
                is_near_side=is_near_side,
                is_partner=is_near_side and view.seat not in (None, seat.number),
                is_to_move=seat.number == turn,
                away_until=away,
                deeds=deeds[-1:] if away else deeds,  # There is room for two lines.
            )
        )
    return sorted(players, key=lambda player: _LEFT_TO_RIGHT.index(player.place))


def _deeds(turn: Sequence[LogEvent]) -> list[Deed]:
    """The turn's most telling step, and its discard. What was melded is marked on the felt."""
    done = {item.event.kind: item for item in turn}
    deeds = []
    if any(item.is_automatic for item in turn):
        deeds.append(Deed(turn[0].step, pgettext("under a face", "out of time"), is_notable=True))
    elif pot := done.get(EventKind.PICKED_UP_POT):
        deeds.append(Deed(pot.step, pgettext("under a face", "took pot"), is_notable=True))
    elif pile := done.get(EventKind.TOOK):
        deeds.append(Deed(pile.step, pgettext("under a face", "took pile"), is_notable=True))
    elif draw := done.get(EventKind.DREW):
        deeds.append(Deed(draw.step, pgettext("under a face", "drew")))
    if discard := done.get(EventKind.DISCARDED):
        deeds.append(Deed(discard.step, pgettext("under a face", "threw"), discard.event.cards[0]))
    return deeds
