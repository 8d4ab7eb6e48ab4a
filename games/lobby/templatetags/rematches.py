"""Whether a result offers a rematch. The table page cannot ask the lobby itself, which builds on it."""

from uuid import UUID

from django import template
from django.utils import timezone

from accounts.models import User
from games.lobby.selectors import can_offer_rematch

register = template.Library()


@register.filter
def may_rematch(user: User, game_id: UUID) -> bool:
    return can_offer_rematch(user, game_id, timezone.now())
