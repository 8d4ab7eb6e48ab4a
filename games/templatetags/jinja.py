"""Lets Django's templates show the parts in `templates/jinja2`."""

from django import template

from games.play.display.jinja import draw

register = template.Library()
register.simple_tag(draw, name="jinja")
