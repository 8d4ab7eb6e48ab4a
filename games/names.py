"""What seats and sides are called."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games import choices
from games.models import Seat

_PLAYERS_IN_PAIRS = 4


def seat_name(seat: Seat) -> str:
    if seat.user is None:
        return _computer_name(seat)
    if seat.is_computer:
        return _("Computer for %(name)s") % {"name": seat.user.username}
    return seat.user.username


def side_name(seats: Sequence[Seat], side: int, viewer: Seat | None) -> str:
    """A side's players, with the viewer first, such as “You and North”."""
    members = [seat for seat in seats if seat.side == side]
    names = [seat_name(seat) for seat in members if seat != viewer]
    if viewer in members:
        names.insert(0, _("You"))
    if len(names) == 1:
        return names[0]
    return _("%(one)s and %(other)s") % {"one": names[0], "other": names[1]}


def _computer_name(seat: Seat) -> str:
    if seat.game.players < _PLAYERS_IN_PAIRS:
        return _("Computer")
    compass = dict(choices.seats())[seat.number]
    if seat.game.traits.is_solo:
        return compass
    return _("Computer %(compass)s") % {"compass": compass}
