"""What other apps can listen for."""

from django.dispatch import Signal

# Sent with the `user_ids` of members who have come or gone. It leaves out those who appear offline.
presence_changed = Signal()
