"""The faces that anyone may wear for nothing. Each is drawn in static/art/faces, under its key."""

from dataclasses import dataclass
from functools import cached_property

from django.templatetags.static import static
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from accounts.models import User


@dataclass(frozen=True)
class Face:
    key: str
    description: StrOrPromise

    @cached_property
    def image(self) -> str:
        return static(f"art/faces/{self.key}.svg")


PEOPLE = (
    Face("silver-bun", _("Woman with a silver bun and pearls")),
    Face("panama", _("Man in a Panama hat")),
    Face("headwrap", _("Woman in a bright headwrap")),
    Face("flat-cap", _("Man with a flat cap and a white moustache")),
    Face("white-beard", _("Man with a white beard and gold glasses")),
    Face("white-curls", _("Woman with white curls and red glasses")),
    Face("bow-tie", _("Man with glasses and a bow tie")),
    Face("silver-bob", _("Woman with straight silver hair and a scarf")),
    Face("sun-hat", _("Woman in a straw hat")),
    Face("grey-hair", _("Man with grey hair")),
    Face("short-hair", _("Woman with short grey hair and blue glasses")),
    Face("black-hair", _("Man with black hair and glasses")),
    Face("afro", _("Woman with black curls and a headband")),
    Face("dark-beard", _("Man with a dark beard")),
    Face("long-hair", _("Woman with a flower in her long hair")),
    Face("red-hair", _("Woman with red hair")),
)
# Given to those who have not chosen. None is a person, so none guesses at a player's sex, age or colour.
# A change to their number or their order would change those players' faces.
DEFAULTS = (
    Face("sun", pgettext_lazy("face", "Sun")),  # With no context, it would replace Django's short name for Sunday.
    Face("capybara", _("Capybara")),
    Face("moon", _("Moon")),
    Face("macaw", _("Macaw")),
    Face("lemon", _("Lemon")),
    Face("butterfly", _("Butterfly")),
    Face("hibiscus", _("Hibiscus")),
    Face("sailboat", _("Sailing boat")),
)
FACES = {face.key: face for face in (*PEOPLE, *DEFAULTS)}


def free_face_of(user: User) -> Face:
    """What the user wears whenever they use no picture from the shop."""
    return FACES.get(user.face) or DEFAULTS[user.id % len(DEFAULTS)]
