"""Whoever sits in a seat, as a picture."""

from datetime import date

from django import template
from django.utils.safestring import SafeString

from accounts.shop.templatetags.looks import picture, portrait
from games.models import Seat
from games.robots import robot_in, robot_on

register = template.Library()


@register.simple_tag
def seat_picture(seat: Seat) -> SafeString:
    if seat.is_computer:
        return portrait(robot_in(seat).image)
    return picture(seat.user)


@register.simple_tag
def daily_opponent_picture(day: date) -> SafeString:
    return portrait(robot_on(day).image)
