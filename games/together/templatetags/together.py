"""The banner, on every page but a table, about what the player's company wants."""

from django import template
from django.utils import timezone

from accounts.models import User
from games.together.display import Banner, banner_for

register = template.Library()


@register.simple_tag
def company_banner(user: User) -> Banner | None:
    return banner_for(user, timezone.now())
