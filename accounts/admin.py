"""Takes the libraries' pages about accounts out of the admin, and lets other pages search by name."""

from typing import Any

import allauth.account.admin  # noqa: F401 - it must have registered before we can undo that
import django.contrib.auth.admin  # noqa: F401 - likewise
from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.auth.models import Group
from django.http import HttpRequest

from accounts import names

# Whoever can set an address can reset the password.
admin.site.unregister(EmailAddress)
# The one group is ready-made, and a player's page gives and takes it.
admin.site.unregister(Group)


class SearchByName:
    """A mixin for `search_fields` that end in `name_key`. SQLite's own search would fold the case of ASCII alone."""

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        return super().get_search_results(request, queryset, names.key_of(search_term))  # type: ignore[misc]
