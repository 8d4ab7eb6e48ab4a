"""The faces that anyone may wear for nothing. Each is drawn in static/art/faces, under its key."""

from dataclasses import dataclass

from django.templatetags.static import static
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import User


@dataclass(frozen=True)
class Face:
    key: str
    description: StrOrPromise

    @property
    def image(self) -> str:
        return static(f"art/faces/{self.key}.svg")


# Given to those who have not chosen. None is a person, so none guesses at a player's sex, age or colour.
# A change to their number or their order would change those players' faces.
DEFAULTS = (
    Face("sun", _("Sun")),
    Face("capybara", _("Capybara")),
    Face("moon", _("Moon")),
    Face("macaw", _("Macaw")),
    Face("lemon", _("Lemon")),
    Face("butterfly", _("Butterfly")),
    Face("hibiscus", _("Hibiscus")),
    Face("sailboat", _("Sailing boat")),
)
FACES = {face.key: face for face in DEFAULTS}


def free_face_of(user: User) -> Face:
    """What the user wears whenever they use no picture from the shop."""
    return FACES.get(user.face) or DEFAULTS[user.id % len(DEFAULTS)]
