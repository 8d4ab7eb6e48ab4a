"""What admin pages share."""

from typing import Any

from django.http import HttpRequest


class ReadOnly:
    """A mixin for admin pages that only show. Every change goes through a service."""

    view_on_site: Any = False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Allow only the page's own filters. Others could ask yes-or-no questions about hidden cards or passwords."""
        offered = (getattr(each, "parameter_name", each) for each in getattr(self, "list_filter", ()))
        return lookup.removesuffix("__exact") in offered

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
