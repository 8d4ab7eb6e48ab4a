"""The size of the table's cards."""

from django import template

from games.play.display.fitting import Crowd, fit_classes
from games.play.display.table import TablePage

register = template.Library()


@register.simple_tag
def fit(table: TablePage, *messages: object) -> str:
    """The board's classes. `messages` are the paragraphs that it has to leave room for."""
    crowd = Crowd.of(table.view, [str(message) for message in messages if message])
    return fit_classes(crowd, may_fold=not table.is_spread, large_cards=table.options.large_cards)
