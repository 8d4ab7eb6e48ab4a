"""What admin pages share."""

from typing import Any

import allauth.account.admin  # noqa: F401 - it must have registered before we can undo that
from django.contrib.auth import admin as _auth_admin  # noqa: F401 - likewise
from django.http import HttpRequest


class ReadOnly:
    """For admin pages that only show. Every change goes through a service."""

    view_on_site: Any = False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Filters typed into the address could otherwise ask yes-or-no questions about hidden cards or passwords."""
        offered = (getattr(each, "parameter_name", each) for each in getattr(self, "list_filter", ()))
        return lookup.removesuffix("__exact") in offered

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
