"""Players' names: tidy as typed, and unique whatever their case."""

import re
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts import lookalikes

SHORTEST, LONGEST = 2, 24
FORMER_PLAYER = "Former player {number}"
# What the site itself calls players.
_RESERVED = ("you", "computer", "north", "south", "east", "west", "admin", "moderator")
_RESERVED_BEGINNINGS = ("computer for ", "former player")
# Marks and letters that show nothing, and so would let two names look the same.
_INVISIBLE = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]")


def tidy(name: str) -> str:
    visible = "".join(letter for letter in _INVISIBLE.sub("", name) if _is_visible(letter))
    return " ".join(unicodedata.normalize("NFKC", visible).replace("’", "'").split())


def key_of(name: str) -> str:
    """Folded here, because SQLite would only fold ASCII and let JOÃO sit beside João."""
    # By way of capitals, so that the Turkish dotted and dotless i match theirs.
    return unicodedata.normalize("NFKC", tidy(name).upper().casefold().replace("i\u0307", "i"))


def validate(name: str) -> None:
    if not SHORTEST <= len(name) <= LONGEST:
        message = _("A name has %(shortest)s to %(longest)s characters.")
        raise ValidationError(message % {"shortest": SHORTEST, "longest": LONGEST}, code="length")
    is_plain = all(unicodedata.category(letter)[0] in "LMN" or letter in " .-_'" for letter in name)
    if not (is_plain and name[0].isalnum()):
        message = _("A name begins with a letter or a digit, and may also have spaces and . - _ ' in it.")
        raise ValidationError(message, code="invalid")
    outline = lookalikes.outline(name)
    if outline in map(lookalikes.outline, _RESERVED) or outline.startswith(
        tuple(map(lookalikes.outline, _RESERVED_BEGINNINGS))
    ):
        raise ValidationError(_("The site uses that name itself. Please choose another."), code="reserved")


def _is_visible(letter: str) -> bool:
    return letter.isspace() or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
