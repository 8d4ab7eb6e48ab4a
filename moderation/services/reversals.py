"""Undoing a moderator's action. Games that a suspension ended stay ended, and can be annulled."""

from datetime import timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locks import lock_users
from common.errors import RefusedError
from moderation.models import Action, Report
from moderation.services import players
from moderation.services.log import Decision


@transaction.atomic
def reverse(decision: Decision, action: Action) -> Action:
    """Log the reversal and undo the effect. For a warning, a mute or a suspension, the new entry alone does that."""
    if action.kind not in Action.REVERSIBLE or action.player is None:
        raise RefusedError(_("This cannot be reversed."))
    lock_users(action.player.id)
    if Action.objects.filter(reverses=action).exists():
        raise RefusedError(_("This has already been reversed."))
    player, reversal = players.act_on(decision, action.player, Action.Kind.REVERSE, reverses=action)
    if action.kind == Action.Kind.HIDE:
        players.set_hidden(action, is_hidden=False)
    elif action.kind == Action.Kind.RENAME:
        players.set_name(player, action.details["old"])
    elif action.kind == Action.Kind.COINS:
        players.move_coins(player, -action.details["coins"], reversal)
    elif action.kind == Action.Kind.RESET:
        # A link is signed together with the time of the last sign-in, so moving that spoils it.
        player.last_login = (player.last_login or player.date_joined) + timedelta(seconds=1)
        player.save(update_fields=["last_login"])
    open_appeals = Report.objects.filter(kind=Report.Kind.APPEAL, target=str(action.id), closed_at=None)
    open_appeals.update(closed_at=decision.now)
    return reversal
