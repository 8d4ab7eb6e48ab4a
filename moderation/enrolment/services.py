"""Making accounts for a list of names, and the cards that open them."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from accounts.keys.services import CARD_LIFETIME, issue_single_use_link
from accounts.locks import lock_users
from accounts.models import User
from common.errors import RefusedError
from moderation import permissions, selectors
from moderation.models import Action
from moderation.services.log import Decision, record


class Card(NamedTuple):
    name: str
    path: str
    expires_at: datetime


@transaction.atomic
def add_members(decision: Decision, names: Sequence[str]) -> list[Card]:
    """Add all of them or none. They have no password, and get their coins when they first sign in."""
    permissions.check_moderator(decision.moderator)
    cards = []
    for name in names:
        try:
            member = User.objects.create_user(User.objects.clean_new_name(name), time_zone=decision.moderator.time_zone)
        except (ValidationError, IntegrityError):
            raise RefusedError(_("%(name)s has just been taken, so nobody was added.") % {"name": name}) from None
        cards.append(_issue_card(decision, member, Action.Kind.ADD))
    return cards


@transaction.atomic
def reprint(decision: Decision, member_ids: Collection[int]) -> list[Card]:
    """New cards in place of the old. An account that has been claimed gets none, since a card would give it away."""
    permissions.check_moderator(decision.moderator)
    waiting = selectors.unclaimed_members().filter(id__in=member_ids)
    lock_users(*waiting.values_list("id", flat=True))
    members = list(waiting)  # Read under the lock, since one may have signed in meanwhile.
    if not members:
        raise RefusedError(_("Tick someone who has not used their card yet."))
    return [_issue_card(decision, member, Action.Kind.CARD) for member in members]


def _issue_card(decision: Decision, member: User, kind: Action.Kind) -> Card:
    if member.is_suspended(decision.now):
        raise RefusedError(_("%(name)s is suspended, and cannot have a card.") % {"name": member.username})
    record(decision, kind, tell=(), player=member)
    return Card(member.username, issue_single_use_link(member, decision.now), decision.now + CARD_LIFETIME)
