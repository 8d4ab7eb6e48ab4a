"""What matches tell the apps above them."""

from django.dispatch import Signal

match_ended = Signal()
"""Sent with the locked `match` and `now`, in the transaction that saves its outcome. An annulment can send it again."""
