"""What other apps' pages show of the ways back in."""

from django import template
from django.urls import reverse

from accounts import doors
from accounts.keys import display, selectors

register = template.Library()

register.filter(display.allows_passkeys)
register.filter(selectors.has_no_way_back)
register.filter(selectors.has_way_besides_link)


@register.inclusion_tag("keys/ways.html", takes_context=True)
def ways_back(context: template.Context, next_page: str, without: str = "") -> dict[str, object]:
    """The ways, each leading on to `next_page` once it is set up. `without` is the route of one to leave out."""
    request = context["request"]
    ways = display.ways_of(request, request.user)
    return {
        "ways": [(way, doors.with_query(reverse(way.route), next=next_page)) for way in ways if way.route != without]
    }


@register.filter
def keeping_url(next_page: str) -> str:
    return doors.with_query(reverse("keys:keep"), next=next_page)
