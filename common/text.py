"""Tidying what people type."""

import unicodedata

from django.utils.translation import gettext as _

from common.errors import RefusedError

_UNPRINTABLE = ("Cc", "Cs")  # Control characters, and halves of surrogate pairs.


def one_line(text: str, longest: int) -> str:
    """The text on one line, with single spaces and no control characters. It is refused if it is too long."""
    printable = "".join(" " if unicodedata.category(each) in _UNPRINTABLE else each for each in text)
    line = " ".join(printable.split())
    if len(line) > longest:
        message = _("A message has at most %(most)s characters, and this one has %(count)s.")
        raise RefusedError(message % {"most": longest, "count": len(line)})
    return line
