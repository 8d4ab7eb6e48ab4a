"""Names that read the same though they are spelled with other characters, by Unicode's table of confusables."""

import unicodedata
from functools import lru_cache
from importlib import import_module

# An upright stroke, such as I or 1, which can be read as either i or l.
_STROKE = "|"
_LATIN = {"I": _STROKE, "1": _STROKE, "0": "o", "m": "rn", "M": "rn"}
_LEFT_TO_RIGHT = "\u200e"  # The table wraps right-to-left letters in it.


def outline(name: str) -> str:
    """The same for any two names that may look alike, and for a name with and without its accents."""
    letters = (letter for letter in _shapes(name) if not unicodedata.combining(letter))
    return "".join("l" if letter in (_STROKE, "i") else letter for letter in letters)


def look_alike(one: str, other: str) -> bool:
    """Accents tell two names apart, and so do a plain i and l: Ella is not Elia, but EIla is Ella."""
    shapes, others = _shapes(one), _shapes(other)
    return len(shapes) == len(others) and all(
        pair[0] == pair[1] or set(pair) in ({_STROKE, "i"}, {_STROKE, "l"}) for pair in zip(shapes, others, strict=True)
    )


def _shapes(name: str) -> str:
    # A dot above an i changes nothing to the eye.
    return "".join(map(_shape, unicodedata.normalize("NFKD", name))).replace("i\u0307", "i")


@lru_cache(4096)
def _shape(letter: str) -> str:
    if not (letter.isascii() or unicodedata.combining(letter)):
        model = _model_of(letter)
        if model == "l":
            return _STROKE
        if not model.isascii():
            return model.casefold()
        letter = model
    return "".join(_LATIN.get(each, each.lower()) for each in letter)


def _model_of(letter: str) -> str:
    """The character that Unicode says this one imitates, or itself."""
    # It takes 18 MB, which a site whose names are all in the Latin alphabet never needs.
    table = import_module("confusable_homoglyphs.confusables").confusables_data
    likenesses = table.get(letter) or table.get(f"{_LEFT_TO_RIGHT}{letter}{_LEFT_TO_RIGHT}", [])
    if len(likenesses) != 1:
        return letter
    # The table runs both ways: a model lists all its imitators, and each of them only the model.
    model: str = likenesses[0]["c"]
    is_model = model.isascii() or len(table.get(model, ())) > 1 or model < letter
    return model.strip(_LEFT_TO_RIGHT) if is_model else letter
