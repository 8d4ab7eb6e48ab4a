"""Lets Django's templates show the parts in `templates/jinja2`."""

from django import template
from django.utils.translation import get_language
from markupsafe import Markup

from games.jinja import environment

register = template.Library()


@register.simple_tag
def jinja(name: str, *args: object, **kwargs: object) -> Markup:
    """Call a macro, which is in the file of the same name."""
    macros = environment(get_language()).get_template(f"{name}.html").module
    html: Markup = getattr(macros, name)(*args, **kwargs)
    return html
