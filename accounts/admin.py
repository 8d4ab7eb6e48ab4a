from typing import Any

import allauth.account.admin  # noqa: F401 - it must have registered before we can undo that
from allauth.account.models import EmailAddress
from django.contrib import admin
from django.http import HttpRequest

from accounts.models import User

# Whoever can set an address can reset the password.
admin.site.unregister(EmailAddress)


class ReadOnly:
    """For admin pages that only show. Every change goes through a service."""

    view_on_site: Any = False

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(User)
class UserAdmin(ReadOnly, admin.ModelAdmin[User]):
    fields = list_display = ("username", "is_guest", "is_staff", "date_joined", "last_seen")
    list_filter = ("is_guest", "is_staff")
    search_fields = ("username",)
