from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from accounts.models import User


class ReadOnly:
    """For admin pages that only show. Every change goes through a service."""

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
