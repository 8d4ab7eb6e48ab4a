"""A game's tournament, for the table page, which cannot ask for it itself: tournaments build on games."""

from uuid import UUID

from django import template
from django.db.models import QuerySet, UUIDField
from django.utils import timezone

from common.queries import compiled_once
from games.play.display.game_facts import GameFacts
from tournaments.display.sitting import Sitting
from tournaments.models import Fixture

register = template.Library()


@register.simple_tag
def sitting_of(game: GameFacts) -> Sitting | None:
    if not game.is_organised:
        return None
    fixtures = _fixtures_of(game.id)
    return Sitting(fixtures[0], timezone.now()) if fixtures else None


@compiled_once(UUIDField())
def _fixtures_of(game_id: UUID) -> QuerySet[Fixture]:
    return Fixture.objects.select_related("round__tournament").filter(game=game_id)
