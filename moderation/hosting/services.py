"""Giving a site its first host."""

from datetime import datetime

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from accounts.locks import lock_player
from accounts.models import User
from common.errors import RefusedError
from common.locks import lock_one
from moderation import selectors
from moderation.models import Controls
from moderation.services import site
from moderation.services.log import Decision


@transaction.atomic
def set_up(token: str, chosen: Controls, user: User, now: datetime) -> User:
    """Save the controls and make the user the host. The lock lets only one of two forms sent at once do that."""
    Controls.objects.get_or_create(id=Controls.ONLY_ID)
    lock_one(Controls.objects.all())
    if not selectors.is_set_up_token(token):
        raise RefusedError(_("This site has already been set up."))
    if user.id is None:
        try:
            user.save()
        except IntegrityError:
            raise RefusedError(_("That name is taken. Please choose another.")) from None
    host = lock_player(user)
    host.is_staff = host.is_superuser = True
    host.save(update_fields=["is_staff", "is_superuser"])
    site.change_controls(Decision(host, "", now), chosen)
    return host
