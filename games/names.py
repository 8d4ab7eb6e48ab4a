"""What seats and sides are called."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.models import Seat
from games.robots import robot_in


def seat_name(seat: Seat) -> str:
    """A computer's name always says what it is. No person may take such a name: see accounts/names.py."""
    if seat.user is None:
        return _("Robot %(name)s") % {"name": robot_in(seat).given_name}
    if seat.is_computer:
        return _("Robot for %(name)s") % {"name": seat.user.display_name}
    return seat.user.display_name


def side_name(seats: Sequence[Seat], side: int, viewer: Seat | None) -> str:
    """A side's players, with the viewer first, such as “You and Robot Lia”."""
    members = [seat for seat in seats if seat.side == side]
    names = [seat_name(seat) for seat in members if seat != viewer]
    if viewer in members:
        names.insert(0, _("You"))
    return joined(names)


def joined(names: Sequence[str]) -> str:
    """One name, or several with “and” before the last."""
    if len(names) > 1:
        return _("%(one)s and %(other)s") % {"one": ", ".join(names[:-1]), "other": names[-1]}
    return "".join(names)
