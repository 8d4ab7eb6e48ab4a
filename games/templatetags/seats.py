"""Whoever sits in a seat, as a picture."""

from django import template
from django.utils.safestring import SafeString

from accounts.shop.templatetags.looks import picture, portrait
from games.models import Seat
from games.robots import robot_in

register = template.Library()


@register.simple_tag
def seat_picture(seat: Seat) -> SafeString:
    if seat.is_computer:
        return portrait(robot_in(seat).image)
    return picture(seat.user)
