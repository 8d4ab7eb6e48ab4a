"""Who may run tournaments: the hosts, and the directors whom they have named."""

from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from accounts.access import View, member_required
from accounts.models import User
from common.errors import RefusedError
from tournaments.models import Director


def is_director(user: object) -> bool:
    """Any director may run any of the site's tournaments."""
    if not (isinstance(user, User) and user.is_member and user.is_active):
        return False
    return user.is_superuser or Director.objects.filter(user=user).exists()


def check_director(user: User) -> None:
    if not is_director(user):
        raise RefusedError(_("Only a tournament director can do that."))


def director_required(view: View) -> View:
    """Send a visitor to sign in, and answer any other player with a 403."""

    @member_required
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not is_director(request.user):
            raise PermissionDenied
        return view(request, *args, **kwargs)

    return guarded
