"""Players' names: how one is tidied, compared and validated."""

import re
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts import lookalikes

SHORTEST = 2
LONGEST = 24
FORMER_PLAYER = "Former player {number}"
# What the site itself calls players.
_RESERVED = ("you", "computer", "north", "south", "east", "west", "admin", "moderator")
_RESERVED_BEGINNINGS = ("computer for ", "former player")
# A computer player's name begins with one of these, in each of the site's languages.
_RESERVED_FIRST_WORDS = ("robot", "robô")
_BETWEEN_WORDS = re.compile("[ ._'-]")
# Marks and letters that show nothing, and so would let two names look the same.
_INVISIBLE = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]")


def tidy(name: str) -> str:
    """The name as it is stored: with no invisible characters, and with plain spaces and apostrophes."""
    visible = "".join(letter for letter in _INVISIBLE.sub("", name) if _is_visible(letter))
    plain = unicodedata.normalize("NFKC", visible).replace("’", "'")
    return " ".join(plain.split())


def key_of(name: str) -> str:
    """The name with its case folded. SQLite would fold ASCII alone, and let JOÃO sit beside João."""
    # By way of capitals, so that the Turkish dotted and dotless i match theirs.
    folded = tidy(name).upper().casefold().replace("i\u0307", "i")
    return unicodedata.normalize("NFKC", folded)


def validate(name: str) -> None:
    if not SHORTEST <= len(name) <= LONGEST:
        message = _("A name has %(shortest)s to %(longest)s characters.")
        raise ValidationError(message % {"shortest": SHORTEST, "longest": LONGEST}, code="length")
    if not (name[0].isalnum() and all(map(_is_allowed, name))):
        message = _("A name begins with a letter or a digit, and may also have spaces and . - _ ' in it.")
        raise ValidationError(message, code="invalid")
    if _is_reserved(name):
        raise ValidationError(_("The site uses that name itself. Please choose another."), code="reserved")


def _is_allowed(letter: str) -> bool:
    is_letter_mark_or_number = unicodedata.category(letter).startswith(("L", "M", "N"))
    return is_letter_mark_or_number or letter in " .-_'"


def _is_reserved(name: str) -> bool:
    outline = lookalikes.outline(name)
    if any(outline == lookalikes.outline(reserved) for reserved in _RESERVED):
        return True
    first_word = _BETWEEN_WORDS.split(outline)[0]
    if any(first_word == lookalikes.outline(word) for word in _RESERVED_FIRST_WORDS):
        return True
    return any(outline.startswith(lookalikes.outline(beginning)) for beginning in _RESERVED_BEGINNINGS)


def _is_visible(letter: str) -> bool:
    is_control_or_surrogate = unicodedata.category(letter) in ("Cc", "Cf", "Cs")
    return letter.isspace() or not is_control_or_surrogate
