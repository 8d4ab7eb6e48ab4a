"""A game's tournament, for the table page, which cannot ask for it itself: tournaments build on games."""

from django import template
from django.utils import timezone

from games.play.display.game_facts import GameFacts
from tournaments.display.sitting import Sitting
from tournaments.models import Fixture

register = template.Library()


@register.simple_tag
def sitting_of(game: GameFacts) -> Sitting | None:
    if not game.is_organised:
        return None
    fixture = Fixture.objects.select_related("round__tournament").filter(game=game.id).first()
    return Sitting(fixture, timezone.now()) if fixture else None
