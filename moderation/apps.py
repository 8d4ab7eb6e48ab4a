from importlib import import_module
from typing import Any

from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class ModerationConfig(AppConfig):
    name = "moderation"
    verbose_name = _("Moderation")
    default = True

    def ready(self) -> None:
        post_migrate.connect(_make_group, sender=self)


class AdminConfig(admin_apps.AdminConfig):
    default = False
    default_site = "moderation.dashboard.DashboardSite"


def _make_group(**_signal: Any) -> None:
    import_module("moderation.roles").make_group()  # This module is loaded before any model can be.
