"""What seats and sides are called."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games import choices
from games.models import Seat

_PAIRS = 4


def seat_name(seat: Seat) -> str:
    if seat.user is not None:
        return _("Computer for %(name)s") % {"name": seat.user.username} if seat.is_computer else seat.user.username
    if seat.game.players < _PAIRS:
        return _("Computer")
    compass = dict(choices.seats())[seat.number]
    return compass if seat.game.traits.is_solo else _("Computer %(compass)s") % {"compass": compass}


def side_name(seats: Sequence[Seat], side: int, viewer: Seat | None) -> str:
    """Such as “You and North”."""
    members = sorted((seat for seat in seats if seat.side == side), key=lambda seat: seat != viewer)
    names = [_("You") if seat == viewer else seat_name(seat) for seat in members]
    return names[0] if len(names) == 1 else _("%(one)s and %(other)s") % {"one": names[0], "other": names[1]}
