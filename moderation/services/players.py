"""A moderator's actions on one player."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from allauth.account.forms import EmailAwarePasswordResetTokenGenerator
from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib.humanize.templatetags.humanize import intcomma
from django.core.exceptions import ValidationError
from django.db import transaction
from django.urls import reverse
from django.utils.http import int_to_base36
from django.utils.translation import gettext as _

from accounts import names
from accounts.locks import lock_users
from accounts.models import User
from accounts.shop.models import Present
from accounts.shop.services import presents
from accounts.wallet import services as wallet
from accounts.wallet.ledger import NotEnoughCoinsError
from common import sockets
from common.errors import RefusedError
from games.chat import services as chat
from games.lobby.services import seating
from games.matches.services import playing
from games.models import ChatLine
from games.play.services import rulings
from moderation import measures, permissions
from moderation.models import Action, Report
from moderation.services import rules_names
from moderation.services.log import Decision, record
from tournaments.services import sanctions

_RECENT = timedelta(days=7)


@transaction.atomic
def warn(decision: Decision, player: User) -> Action:
    _player, action = act_on(decision, player, Action.Kind.WARN)
    return action


@transaction.atomic
def mute(decision: Decision, player: User, until: datetime) -> Action:
    action = _begin_term(decision, player, Action.Kind.MUTE, until)
    rules_names.remove_from_play(player)
    return action


def suspend(decision: Decision, player: User, until: datetime) -> Action:
    """Store the suspension first, so that the player can begin nothing while their games are ended."""
    with transaction.atomic():
        action = _begin_term(decision, player, Action.Kind.SUSPEND, until)
        sockets.send([(sockets.group_of(player.id), sockets.DISMISSAL)])
    _remove_from_play(player, decision.now)
    return action


def remove_suspended_from_play(now: datetime) -> None:
    """Finish what a crash in the middle of a recent suspension left undone."""
    suspensions = Action.objects.in_force(now).filter(kind=Action.Kind.SUSPEND, created_at__gt=now - _RECENT)
    for player in User.objects.filter(id__in=suspensions.values("player")):
        _remove_from_play(player, now)


@transaction.atomic
def hide(decision: Decision, report: Report) -> Action:
    if not (report.has_message and report.player):
        raise RefusedError(_("This report is not about a message."))
    lock_users(report.player.id)
    if measures.is_hidden(report):
        raise RefusedError(_("This message is already hidden."))
    details = {"kind": report.kind, "id": int(report.target), "words": report.evidence["words"]}
    _player, action = act_on(replace(decision, report=report), report.player, Action.Kind.HIDE, details=details)
    set_hidden(action, is_hidden=True)
    return action


@transaction.atomic
def rename(decision: Decision, player: User, name: str) -> Action:
    player, action = act_on(decision, player, Action.Kind.RENAME, details={"old": player.username, "new": name})
    set_name(player, name)
    return action


@transaction.atomic
def adjust_coins(decision: Decision, player: User, coins: int) -> Action:
    player, action = act_on(decision, player, Action.Kind.COINS, details={"coins": coins})
    move_coins(player, coins, action)
    return action


@transaction.atomic
def issue_reset_link(decision: Decision, player: User) -> str:
    """Return the path of a new password-reset link, which is stored nowhere."""
    ends = decision.now + timedelta(seconds=settings.PASSWORD_RESET_TIMEOUT)
    player, _action = act_on(decision, player, Action.Kind.RESET, expires_at=ends)
    if settings.MAIL_ENABLED and EmailAddress.objects.filter(user=player, verified=True).exists():
        message = _("%(name)s has a confirmed address, and can reset their own password.")
        raise RefusedError(message % {"name": player.username})
    token = EmailAwarePasswordResetTokenGenerator().make_token(player)
    return reverse("account_reset_password_from_key", kwargs={"uidb36": int_to_base36(player.id), "key": token})


def act_on(decision: Decision, player: User, kind: Action.Kind, **fields: Any) -> tuple[User, Action]:
    """Lock the player, check that the moderator may act on them, and log it. Return the fresh player and the entry.

    A refusal that follows undoes the entry, with the rest of the transaction.
    """
    [player] = lock_users(player.id)
    reversed_kind = fields["reverses"].kind if "reverses" in fields else None
    if Action.Kind.HIDE in (kind, reversed_kind):
        permissions.check_author(decision.moderator, player)
    elif kind == Action.Kind.RESET and decision.report and decision.report.awaits_help_for(player.id):
        permissions.check_helper(decision.moderator, player)
    else:
        permissions.check_player(decision.moderator, player)
    return player, record(decision, kind, [player.id], player=player, **fields)


def set_hidden(hiding: Action, *, is_hidden: bool) -> None:
    """Hide or show the chat line or the present's note that an entry is about, unless it has been deleted."""
    message_id = hiding.details["id"]
    if hiding.details["kind"] == Report.Kind.CHAT:
        if line := ChatLine.objects.filter(id=message_id).first():
            chat.set_hidden(line, is_hidden=is_hidden)
    elif present := Present.objects.filter(id=message_id).first():
        presents.set_note_hidden(present, is_hidden=is_hidden)


def set_name(locked_user: User, name: str) -> None:
    try:
        names.validate(name)
        User.objects.check_name_is_free(name, owner=locked_user)
    except ValidationError as error:
        raise RefusedError(error.messages[0]) from None
    # Someone who has not read of the last change still knows only the name before it.
    if not (locked_user.former_name_key and locked_user.has_news_from_moderators):
        locked_user.former_name_key = locked_user.name_key
    locked_user.username = name
    locked_user.save(update_fields=["username", "name_key", "name_outline", "former_name_key"])


def move_coins(player: User, coins: int, action: Action) -> None:
    wallet.grant_due_coins(player, action.created_at)
    try:
        wallet.adjust(player, coins, f"adjust/{action.id}", action.created_at)
    except NotEnoughCoinsError as error:
        message = _("%(name)s has only %(coins)s coins that are not staked.")
        raise RefusedError(message % {"name": player.username, "coins": intcomma(error.available)}) from None


def _begin_term(decision: Decision, player: User, kind: Action.Kind, until: datetime) -> Action:
    """Log a mute or a suspension. Only one of each may be in force, so that the date which the player reads holds."""
    _player, action = act_on(decision, player, kind, expires_at=until)
    if Action.objects.in_force(decision.now).filter(player=player, kind=kind).exclude(id=action.id).exists():
        raise RefusedError(_("One is already in force. To change its length, reverse it first."))
    return action


def _remove_from_play(player: User, now: datetime) -> None:
    """Send back the player's presents, and take them out of all that they play in, so that nobody waits."""
    presents.send_back_all(player)
    sanctions.take_out_suspended(player, now)  # First, so that a round which then begins does not seat them.
    seating.leave_all(player, now)
    playing.leave_all(player, now)
    running = player.seats.in_play().not_solo()
    for game_id in list(running.values_list("game", flat=True)):
        rulings.take_out(game_id, player, now)
