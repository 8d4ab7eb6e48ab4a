"""The invitation's form, which the lobby's own view cannot make: it is under moderation's controls."""

from django import template
from django.http import HttpRequest

from buraco_site.pages.newcomers import NewcomerForm

register = template.Library()


@register.simple_tag
def blank_newcomer_form(request: HttpRequest) -> NewcomerForm:
    return NewcomerForm(initial={"invitation": request.GET.get("invitation", "")})
