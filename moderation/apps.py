"""The app's configuration, and that of the admin site whose front page it replaces."""

from django.apps import AppConfig, apps
from django.contrib.admin import apps as admin_apps
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _

from moderation.roles import make_group


class ModerationConfig(AppConfig):
    name = "moderation"
    verbose_name = _("Moderation")
    default = True

    def ready(self) -> None:
        # Each app gets its permissions in its own turn, and `auth` follows all of ours in INSTALLED_APPS.
        post_migrate.connect(make_group, sender=apps.get_app_config("auth"))


class AdminConfig(admin_apps.AdminConfig):
    default = False
    default_site = "moderation.dashboard.DashboardSite"
