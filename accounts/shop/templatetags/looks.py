"""Players and items as pictures. A player's is in every list and at every seat, so it is drawn with no template."""

from functools import lru_cache

from django import template
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.shop.catalogue import DESIGNS, Design, ItemKind
from accounts.shop.faces import DEFAULTS, free_face_of

register = template.Library()


@register.simple_tag
def picture(user: object) -> SafeString:
    """A player's face in its frame. A visitor with no account has a face too, as in the lesson."""
    return portrait(_face_image(user), _image_in_use(user, ItemKind.FRAME))


@register.simple_tag
def player_picture(user: User) -> SafeString:
    """The picture as a link, which opens the player's card."""
    if not (user.is_active and user.is_member):
        return picture(user)
    label = _("%(name)s: profile, presents and challenges") % {"name": user.display_name}
    return _profile_link(user.username, label, picture(user))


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


@register.inclusion_tag("shop/preview.html")
def preview(design: Design, wearer: object) -> dict[str, object]:
    """An item as it would look in use, with the wearer's own face, felt and cards."""
    face = design.image if design.kind == ItemKind.PICTURE else _face_image(wearer)
    frame = design.image if design.kind == ItemKind.FRAME else ""
    return {
        "design": design,
        "portrait": portrait(face, frame),
        "felt": design.key if design.kind == ItemKind.FELT else in_use(wearer, ItemKind.FELT),
        "back": design.key if design.kind == ItemKind.BACK else in_use(wearer, ItemKind.BACK),
    }


@register.simple_tag
@lru_cache(1024)
def portrait(face: str, frame: str = "") -> SafeString:
    """A round picture, from the addresses of its images."""
    layers = [(name, image) for name, image in (("picture", face), ("frame", frame)) if image]
    images = format_html_join("", '<img class="{}" src="{}" alt="">', layers)
    return format_html('<span class="portrait" aria-hidden="true">{}</span>', images)


@lru_cache(2048)
def _profile_link(username: str, label: str, content: SafeString) -> SafeString:
    address = reverse("profile", args=[username])
    return format_html('<a class="player" href="{}" aria-label="{}">{}</a>', address, label, content)


def _face_image(user: object) -> str:
    if not isinstance(user, User):
        return DEFAULTS[0].image
    return _image_in_use(user, ItemKind.PICTURE) or free_face_of(user).image


def _image_in_use(user: object, kind: ItemKind) -> str:
    design = DESIGNS.get(in_use(user, kind))
    return design.image if design else ""
