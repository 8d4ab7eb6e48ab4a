"""The Moderator group, and its permissions."""

from typing import Any

from django.apps import apps as installed_apps

GROUP = "Moderator"
MODERATE = "moderation.moderate"
_PERMISSIONS = {
    "moderation": ("moderate", "view_report", "view_action", "view_signupcode", "add_signupcode", "delete_signupcode"),
    "accounts": ("view_user",),
    "games": ("view_game", "view_seat", "view_deal"),
    "wallet": ("view_entry",),
}


def make_group(apps: Any = installed_apps, **_signal: Any) -> None:
    """Receive `post_migrate`, and bring the group's permissions into line with the code."""
    try:
        apps.get_model("moderation", "Action")
        group_model = apps.get_model("auth", "Group")
        permission_model = apps.get_model("auth", "Permission")
    except LookupError:  # Migrated only part of the way.
        return
    permissions = []
    for app, codenames in _PERMISSIONS.items():
        permissions += permission_model.objects.filter(content_type__app_label=app, codename__in=codenames)
    group, _is_new = group_model.objects.get_or_create(name=GROUP)
    group.permissions.set(permissions)
