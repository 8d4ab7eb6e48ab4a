"""What only the host decides: who moderates, and the site's controls."""

from datetime import datetime

from django.contrib.auth.models import Group
from django.core.cache import cache
from django.db import transaction
from django.db.models import F
from django.forms import model_to_dict
from django.utils.translation import gettext as _

from accounts.locks import check_active, lock_users
from accounts.models import User
from common.errors import RefusedError
from moderation.models import Action, Controls
from moderation.roles import GROUP
from moderation.selectors import CONTROLS_CACHE_KEY, codes_like
from moderation.services.log import Decision, record


@transaction.atomic
def set_role(decision: Decision, player: User, *, is_moderator: bool) -> Action:
    [player] = lock_users(player.id)
    if not decision.moderator.is_superuser or player.is_superuser or player.is_guest:
        raise RefusedError(_("Only the host appoints moderators, from among the players with an account."))
    if is_moderator:
        check_active(player)
        player.groups.set(Group.objects.filter(name=GROUP))
    else:
        player.groups.clear()
    player.is_staff = is_moderator
    player.save(update_fields=["is_staff"])
    kind = Action.Kind.APPOINT if is_moderator else Action.Kind.DISMISS
    return record(decision, kind, [player.id], player=player)


@transaction.atomic
def change_controls(decision: Decision, changed: Controls) -> None:
    changed.save()
    details = model_to_dict(changed, exclude=["id"])
    record(decision, Action.Kind.SITE, tell=(), details=details)

    def forget() -> None:
        cache.delete(CONTROLS_CACHE_KEY)

    transaction.on_commit(forget)


def use_code(typed: str, now: datetime) -> bool:
    """Take one use from the invitation. Return False if it has none left, or is not known."""
    return bool(codes_like(typed, now).update(uses_left=F("uses_left") - 1))
