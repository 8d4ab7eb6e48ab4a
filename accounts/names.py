"""Players' names: how one is tidied, compared and validated."""

import re
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts import lookalikes

SHORTEST = 2
LONGEST = 24
# The stored name of a deleted account. `User.display_name` translates it.
FORMER_PLAYER = "Former player {number}"
# What the site calls players and its own staff, in each of its languages.
_RESERVED = (
    *("you", "você", "tu"),
    *("computer", "computador", "máquina"),
    *("north", "south", "east", "west"),
    *("norte", "sul", "sur", "leste", "este", "oeste"),
    *("nord", "sud", "est", "ovest"),
    *("admin", "administrator", "administrador", "administradora", "amministratore", "amministratrice"),
    *("moderator", "moderador", "moderadora", "moderatore", "moderatrice"),
)
_RESERVED_BEGINNINGS = (
    *("computer for ", "computador por ", "computer per ", "máquina por "),
    *("former player", "ex-jogador", "ex jogador", "ex giocatore", "ex-giocatore", "exjugador", "ex jugador"),
)
# A computer player's name begins with one of these, in each of the site's languages.
_RESERVED_FIRST_WORDS = ("robot", "robô")
_BETWEEN_WORDS = re.compile("[ ._'-]")
# Marks and letters that show nothing, and so would let two names look the same.
_INVISIBLE = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]")
# What keyboards give for an apostrophe: quotation marks, lone accents, primes and modifier letters.
_APOSTROPHE = re.compile(
    "[`\u00b4\u02b9\u02bb-\u02bf\u02c8\u02ca\u02cb\u0384\u055a\u1fbd\u1fbf\u1fef\u1ffd"
    "\u2018\u2019\u201b\u2032\u2035\u275b\u275c\ua78b\ua78c\uff07\uff40]"
    "| [\u0300\u0301\u0313]"  # Unicode's normal form of a lone accent is a space with the accent over it.
)
# The accents of Latin, Greek and Cyrillic. In other scripts, a mark may be a vowel or make another letter.
_ACCENT = re.compile("[\u0300-\u036f]")
# Letters that Unicode does not split into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "æ": "ae", "œ": "oe"})


def tidy(name: str) -> str:
    """The name as it is stored: with no invisible characters, and with plain spaces and apostrophes."""
    return _normalised(_APOSTROPHE.sub("'", name))


def key_of(name: str) -> str:
    """The name with its case folded. SQLite would fold ASCII alone, and let JOÃO sit beside João.

    Stored keys are unique, so this may never make two names equal that it once told apart.
    """
    # By way of capitals, so that the Turkish dotted and dotless i match theirs.
    folded = _normalised(name).upper().casefold().replace("i\u0307", "i")
    return unicodedata.normalize("NFKC", folded)


def plain_key_of(name: str) -> str:
    """The name without case, accents or apostrophes: `davila` for D'Ávila. No two new names share one."""
    letters = unicodedata.normalize("NFD", key_of(tidy(name)))
    plain = _ACCENT.sub("", letters).translate(_PLAIN_LETTERS).replace("'", "")
    return unicodedata.normalize("NFC", plain)


def validate(name: str) -> None:
    if not SHORTEST <= len(name) <= LONGEST:
        message = _("A name has %(shortest)s to %(longest)s characters.")
        raise ValidationError(message % {"shortest": SHORTEST, "longest": LONGEST}, code="length")
    if not (name[0].isalnum() and all(map(_is_allowed, name))) or _has_floating_accent(name):
        message = _("A name begins with a letter or a digit, and may also have spaces and . - _ ' in it.")
        raise ValidationError(message, code="invalid")
    if _is_reserved(name):
        raise ValidationError(_("The site uses that name itself. Please choose another."), code="reserved")


def _normalised(name: str) -> str:
    visible = "".join(letter for letter in _INVISIBLE.sub("", name) if _is_visible(letter))
    plain = unicodedata.normalize("NFKC", visible).replace("’", "'")
    return " ".join(plain.split())


def _has_floating_accent(name: str) -> bool:
    return any(_ACCENT.match(word) for word in _BETWEEN_WORDS.split(name))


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
