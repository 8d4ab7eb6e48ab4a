"""The configuration of the friends app."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class FriendsConfig(AppConfig):
    name = "accounts.friends"
    verbose_name = _("Friends")
