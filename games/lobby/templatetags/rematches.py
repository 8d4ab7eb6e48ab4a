"""Whether a result offers a rematch, and for what. The table page cannot ask the lobby itself, which builds on it."""

from uuid import UUID

from django import template
from django.utils import timezone

from accounts.models import User
from games.lobby.models import Table
from games.lobby.selectors import bet_for_rematch, can_offer_rematch
from games.models import Game

register = template.Library()


@register.filter
def may_rematch(user: User, game_id: UUID) -> bool:
    return can_offer_rematch(user, game_id, timezone.now())


@register.filter
def raised_bet(game_id: UUID) -> int:
    """What pressing Rematch would stake, if that is more than the game's own bet, and otherwise 0."""
    game = Game.objects.get(id=game_id)
    offer = game.rematch_tables.filter(status=Table.Status.OPEN).first()
    bet = offer.bet if offer else bet_for_rematch(game)
    return bet if bet > game.bet else 0
