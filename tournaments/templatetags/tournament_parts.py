"""The parts that a tournament's pages share."""

from django import template
from django.utils import timezone
from django.utils.safestring import SafeString

from tournaments.display.board import ShownEntry, board_of
from tournaments.display.timer import Timer
from tournaments.models import Entry, Round, Tournament

register = template.Library()


@register.inclusion_tag("tournaments/parts/timer.html")
def round_timer(played: Round | None) -> dict[str, object]:
    """Nothing, unless the round is running."""
    if not played or played.is_over:
        return {}
    return {"timer": Timer(played.started_at, played.deadline, timezone.now())}


@register.inclusion_tag("tournaments/parts/standings.html")
def standings(tournament: Tournament) -> dict[str, object]:
    """With nobody's row marked."""
    return {"board": board_of(tournament)}


@register.simple_tag
def entry_faces(entry: Entry) -> SafeString:
    return ShownEntry.of(entry).faces
