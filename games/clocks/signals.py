"""What clocks tell the apps above them."""

from django.dispatch import Signal

outage_ended = Signal()
"""Sent with `since` and `until`, in the transaction that gives the time back, for deadlines that are not a game's."""

clock_set_back = Signal()
"""Sent with `change`, a `SetBack`, in the transaction that moves the games' deadlines to the system's new time."""
