"""The Moderator group."""

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import connection

GROUP = "Moderator"
MODERATE = "moderation.moderate"
_PERMISSIONS = {
    "moderation": ("moderate", "view_report", "view_action", "view_signupcode", "add_signupcode", "delete_signupcode"),
    "accounts": ("view_user",),
    "games": ("view_game", "view_seat", "view_deal"),
    "wallet": ("view_entry",),
}


def make_group() -> None:
    """After every migration, so that the group follows the code."""
    if not {Group._meta.db_table, "moderation_action"} <= set(connection.introspection.table_names()):
        return
    permissions: list[Permission] = []
    for app, codenames in _PERMISSIONS.items():
        create_permissions(apps.get_app_config(app), verbosity=0)  # Its own turn may not have come yet.
        permissions += Permission.objects.filter(content_type__app_label=app, codename__in=codenames)
    Group.objects.get_or_create(name=GROUP)[0].permissions.set(permissions)
