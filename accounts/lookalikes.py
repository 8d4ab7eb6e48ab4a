"""Names that read the same though they are spelled with other characters, by Unicode's table of confusables."""

import unicodedata
from functools import lru_cache

from django.conf import settings
from django.utils.module_loading import import_string

# An upright stroke, such as I or 1, which can be read as either i or l.
_STROKE = "|"
_STROKE_PAIRS = ({_STROKE, "i"}, {_STROKE, "l"})
_LATIN = {"I": _STROKE, "1": _STROKE, "0": "o", "m": "rn", "M": "rn"}


def outline(name: str) -> str:
    """A key that is the same for any two names that may look alike, and for a name with and without its accents."""
    letters = "".join(letter for letter in _shapes(name) if not unicodedata.combining(letter))
    return letters.replace(_STROKE, "l").replace("i", "l")


def look_alike(one: str, other: str) -> bool:
    """Whether one name could pass for the other.

    Accents tell two names apart, and so do a plain i and l: Ella is not Elia, but EIla is Ella.
    """
    shapes = _shapes(one)
    other_shapes = _shapes(other)
    if len(shapes) != len(other_shapes):
        return False
    pairs = zip(shapes, other_shapes, strict=True)
    return all(first == second or {first, second} in _STROKE_PAIRS for first, second in pairs)


def _shapes(name: str) -> str:
    shapes = "".join(map(_shape, unicodedata.normalize("NFKD", name)))
    return shapes.replace("i\u0307", "i")  # A dot above an i changes nothing to the eye.


@lru_cache(4096)
def _shape(letter: str) -> str:
    """What the letter looks like, in lower case, and in Latin letters if it resembles any."""
    if letter.isascii() or unicodedata.combining(letter):
        return _latin_shape(letter)
    # Imported on first use: its table takes 18 MB, which a site whose names are all Latin never needs.
    prototype: str = import_string(settings.LOOKALIKE_BACKEND)(letter)
    if prototype == "l":
        return _STROKE
    if prototype.isascii():
        return _latin_shape(prototype)
    return prototype.casefold()


def _latin_shape(letters: str) -> str:
    return "".join(_LATIN.get(letter, letter.lower()) for letter in letters)
