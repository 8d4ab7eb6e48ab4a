"""Whoever sits in a seat, as a picture."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from accounts.shop.templatetags.looks import picture
from games.models import Seat
from games.names import seat_name

register = template.Library()


@register.simple_tag
def seat_picture(seat: Seat) -> SafeString:
    if seat.user and not seat.is_computer:
        return picture(seat.user)
    return format_html('<span class="portrait" aria-hidden="true">{}</span>', seat_name(seat)[0])
