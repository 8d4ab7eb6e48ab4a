"""The strip of friends at the bottom of the lobby and of every game."""

from django import template
from django.utils import timezone

from accounts.friends import selectors
from accounts.models import User

register = template.Library()

_MOST_IN_STRIP = 20


@register.inclusion_tag("friends/strip.html")
def friends_strip(user: User) -> dict[str, object]:
    friends = selectors.with_presence(user, selectors.friends_of(user.id), timezone.now())[:_MOST_IN_STRIP]
    return {"friends": friends, "count_here": sum(getattr(friend, "is_here", False) for friend in friends)}
