"""Whoever sits in a seat, as a picture."""

from datetime import date

from django import template
from django.utils.safestring import SafeString

from accounts.shop.templatetags.looks import portrait
from games.display import drawing
from games.robots import robot_on

register = template.Library()


register.simple_tag(drawing.seat_picture)


@register.simple_tag
def daily_opponent_picture(day: date) -> SafeString:
    return portrait(robot_on(day).image)
