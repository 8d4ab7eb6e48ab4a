"""Words about a game whose cards others may be playing too."""

from django import template
from django.utils import timezone

from games.display import shared_decks
from games.models import Game

register = template.Library()


@register.simple_tag
def advice_on_a_break(game: Game) -> str:
    return shared_decks.advice_on_a_break(game, timezone.now())
