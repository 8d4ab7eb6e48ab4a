"""Players' names: tidy as typed, and unique whatever their case."""

import re
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

SHORTEST, LONGEST = 2, 24
FORMER_PLAYER = "Former player {number}"
# What the site itself calls players.
_RESERVED = re.compile(r"you|computer|north|south|east|west|admin|moderator|former player.*")


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).replace("’", "'").split())


def key_of(name: str) -> str:
    """Folded here, because SQLite would only fold ASCII and let JOÃO sit beside João."""
    return tidy(name).casefold()


def validate(name: str) -> None:
    if not SHORTEST <= len(name) <= LONGEST:
        message = _("A name has %(shortest)s to %(longest)s characters.")
        raise ValidationError(message % {"shortest": SHORTEST, "longest": LONGEST}, code="length")
    is_plain = all(unicodedata.category(letter)[0] in "LMN" or letter in " .-_'" for letter in name)
    if not (is_plain and name[0].isalnum()):
        message = _("A name begins with a letter or a digit, and may also have spaces and . - _ ' in it.")
        raise ValidationError(message, code="invalid")
    if _RESERVED.fullmatch(key_of(name)):
        raise ValidationError(_("The site uses that name itself. Please choose another."), code="reserved")
