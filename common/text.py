"""Tidying what people type."""

import unicodedata

from django.utils.translation import gettext as _

from common.errors import RefusedError


def one_line(text: str, longest: int) -> str:
    line = " ".join("".join(" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in text).split())
    if len(line) > longest:
        message = _("A message has at most %(most)s characters, and this one has %(count)s.")
        raise RefusedError(message % {"most": longest, "count": len(line)})
    return line
