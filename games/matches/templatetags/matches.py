"""What a game's own table shows of its match."""

from datetime import datetime

from django import template

from games.matches import selectors
from games.play.display.game_facts import GameFacts

register = template.Library()


@register.filter
def match_deadline(game: GameFacts) -> datetime | None:
    return selectors.deadline_of_game(game.id) if game.is_in_match else None
