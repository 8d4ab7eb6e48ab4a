"""What only the host decides: who moderates, and the site's controls."""

from datetime import datetime

from django.contrib.auth.models import Group
from django.core.cache import cache
from django.db import transaction
from django.db.models import F
from django.forms import model_to_dict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.keys.selectors import has_way_besides_link
from accounts.locks import check_active, lock_users
from accounts.models import User
from common.errors import RefusedError
from moderation.models import Action, Controls
from moderation.roles import GROUP
from moderation.selectors import CONTROLS_CACHE_KEY, codes_like, hosts
from moderation.services.log import Decision, record

LAST_HOST = gettext_lazy(
    "You are this site’s only host, so your account cannot be deleted. "
    "Under Administration, first make another player a moderator, and then a host."
)


@transaction.atomic
def set_role(decision: Decision, player: User, *, is_moderator: bool) -> Action:
    """Make the player a moderator or an ordinary player, even if they are another host."""
    player = _lock_for_new_role(decision.moderator, player)
    if is_moderator:
        check_active(player)
        if not has_way_besides_link(player):
            message = _("%(name)s must first choose a password, since a member of staff cannot sign in by a link.")
            raise RefusedError(message % {"name": player.username})
        player.groups.set(Group.objects.filter(name=GROUP))
    else:
        player.groups.clear()
    player.is_staff = is_moderator
    player.is_superuser = False
    player.save(update_fields=["is_staff", "is_superuser"])
    kind = Action.Kind.APPOINT if is_moderator else Action.Kind.DISMISS
    return record(decision, kind, [player.id], player=player)


@transaction.atomic
def make_host(decision: Decision, player: User) -> Action:
    player = _lock_for_new_role(decision.moderator, player)
    check_active(player)
    if not player.is_staff:
        raise RefusedError(_("Make them a moderator first."))
    player.is_superuser = True
    player.save(update_fields=["is_superuser"])
    return record(decision, Action.Kind.HOST, [player.id], player=player)


@transaction.atomic
def step_down(user: User) -> None:
    """End the user's time as a host, if they are one, or refuse if no other would be left."""
    locked = lock_users(user.id, *hosts().values_list("id", flat=True))
    if {each.id for each in locked if each.is_superuser} == {user.id}:
        raise RefusedError(str(LAST_HOST))
    User.objects.filter(id=user.id).update(is_superuser=False)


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


def _lock_for_new_role(host: User, player: User) -> User:
    """The host is locked too, so that two hosts cannot remove each other at once and leave the site with none."""
    host, player = lock_users(host.id, player.id)
    if not host.is_superuser or player.is_guest:
        raise RefusedError(_("Only the host appoints moderators, from among the players with an account."))
    if player == host:
        raise RefusedError(_("You cannot act on yourself."))
    return player
