"""Takes the libraries' pages about accounts out of the admin, and lets other pages search by name."""

from typing import Any

import allauth.account.admin  # noqa: F401 - it must have registered before we can undo that
import django.contrib.auth.admin  # noqa: F401 - likewise
from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.auth.models import Group
from django.db.models import Q
from django.http import HttpRequest

from accounts.models import User

# Whoever can set an address can reset the password.
admin.site.unregister(EmailAddress)
# The one group is ready-made, and a player's page gives and takes it.
admin.site.unregister(Group)


class SearchByName:
    """A mixin for `search_fields` that end in `name_key`, which finds players as the site's own search does."""

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        may_have_duplicates = False
        if not search_term.strip():
            return queryset, may_have_duplicates
        keys = User.objects.filter(User.objects.name_like(search_term)).values("name_key")
        matches = Q()
        for field in self.get_search_fields(request):  # type: ignore[attr-defined]
            matches |= Q(**{f"{field}__in": keys})
        return queryset.filter(pk__in=queryset.filter(matches).values("pk")), may_have_duplicates
