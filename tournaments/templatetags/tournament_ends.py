"""A tournament's end, for its page and for the projector."""

from django import template

from tournaments.display.board import board_of
from tournaments.models import Tournament

register = template.Library()


@register.inclusion_tag("tournaments/parts/podium.html")
def podium(tournament: Tournament, *, with_links: bool = True) -> dict[str, object]:
    """Nothing, until the tournament has finished."""
    medallists = [row for row in board_of(tournament).standings if row.has_medal] if tournament.is_finished else []
    return {"tournament": tournament, "medallists": medallists, "with_links": with_links}
