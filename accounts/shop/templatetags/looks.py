"""Players and items as pictures. These are in every list and at every seat, so they avoid `include`."""

from functools import lru_cache

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.shop.catalogue import DESIGNS, Design, ItemKind

register = template.Library()

_TINTS = 6  # The style sheet has this many backgrounds for an initial.


@register.simple_tag
def picture(user: User) -> SafeString:
    """A player's picture in its frame. Someone with no picture gets their initial."""
    initial = user.username[0].upper()
    return _picture(initial, user.id % _TINTS, user.looks.get(ItemKind.PICTURE), user.looks.get(ItemKind.FRAME))


@register.simple_tag
def player_picture(user: User) -> SafeString:
    """The picture as a link, which opens the player's card."""
    if not (user.is_active and user.is_member):
        return picture(user)
    label = _("%(name)s: profile, presents and challenges") % {"name": user.username}
    return format_html(
        '<a class="player" href="{}" aria-label="{}">{}</a>', user.get_absolute_url(), label, picture(user)
    )


@register.simple_tag
def trinket(user: User) -> str:
    design = DESIGNS.get(user.looks.get(ItemKind.TRINKET))
    if design is None:
        return ""
    return format_html('<img class="trinket" src="{0}" alt="{1}" title="{1}">', design.image, design.name)


@register.filter
def in_use(user: object, kind: str) -> str:
    """The key of the user's felt or card back, which is also its CSS class."""
    return user.looks.get(kind, "") if isinstance(user, User) else ""


@register.simple_tag
def preview(design: Design) -> SafeString:
    if design.kind == ItemKind.PICTURE:
        drawn = _picture("", 0, design.key, None)
    elif design.kind == ItemKind.FRAME:
        drawn = _picture("♠", 0, None, design.key)
    elif design.kind == ItemKind.TRINKET:
        drawn = format_html('<img class="trinket" src="{}" alt="">', design.image)
    elif design.kind == ItemKind.BACK:
        drawn = format_html('<span class="card back {}"></span>', design.key)
    else:
        drawn = format_html('<span class="swatch {}"></span>', design.key)
    return format_html('<span class="preview" aria-hidden="true">{}</span>', drawn)


@lru_cache(4096)
def _picture(initial: str, tint: int, face: str | None, frame: str | None) -> SafeString:
    layers = ((DESIGNS[key].kind.value, DESIGNS[key].image) for key in (face, frame) if key)
    images = format_html_join("", '<img class="{}" src="{}" alt="">', layers)
    letter = "" if face else initial
    return format_html('<span class="portrait tint-{}" aria-hidden="true">{}{}</span>', tint, letter, images)
