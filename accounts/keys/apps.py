"""The configuration of the keys app."""

from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class KeysConfig(AppConfig):
    name = "accounts.keys"
    verbose_name = _("Ways back in")

    def ready(self) -> None:
        import_module("accounts.keys.signals")
