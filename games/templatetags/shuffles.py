"""The commitment that a form shows before it starts a practice game."""

from django import template

from games.play.services import dealing

register = template.Library()


@register.filter
def commitment(form_key: object) -> str:
    """What a practice game would be bound to, if it were started from the form with this key."""
    return dealing.pledge_on_form(str(form_key)).commitment
