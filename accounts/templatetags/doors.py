"""Links to signing in, and to the other doors, that bring the visitor back to where they were."""

from django import template
from django.urls import reverse

from accounts import doors

register = template.Library()


@register.simple_tag(takes_context=True)
def door_url(context: template.Context, route: str) -> str:
    """The page for a server error is drawn without a request."""
    request = context.get("request")
    return doors.link(request, route) if request else reverse(route)


@register.simple_tag(takes_context=True)
def sign_in_url(context: template.Context) -> str:
    return door_url(context, "account_login")


@register.simple_tag(takes_context=True)
def language_url(context: template.Context) -> str:
    """A change of language returns to this very page, even if it is a door."""
    request = context.get("request")
    return doors.with_query(reverse("language"), next=doors.page_of(request) if request else "")


@register.simple_tag(takes_context=True)
def page_url(context: template.Context) -> str:
    return doors.page_of(context["request"])
