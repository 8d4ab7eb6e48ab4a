"""The authentication backend of sessions that a link has opened."""

from django.contrib.auth.backends import BaseBackend

from accounts.keys import selectors
from accounts.models import User


class LinkBackend(BaseBackend):
    def get_user(self, user_id: int) -> User | None:
        """Such a session ends when its user joins the staff, since others may have had the link."""
        user = User.objects.members().filter(id=user_id).first()
        return user if user and selectors.may_have_link(user) else None
