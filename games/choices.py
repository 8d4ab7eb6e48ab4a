"""The settings that a game can have, with their names. Functions, so that no migration follows a change of words."""

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from buraco.bots import LEVELS
from buraco.rules import LENGTHS, MODES, Length


def modes() -> list[tuple[str, str]]:
    return [(key, mode.name) for key, mode in MODES.items()]


def table_sizes() -> list[tuple[int, str]]:
    return [(2, _("Two players")), (4, _("Two pairs"))]


def lengths() -> list[tuple[int, str]]:
    return [(length.number, _length_name(length)) for length in LENGTHS]


def levels() -> list[tuple[str, str]]:
    names = {"easy": _("Easy"), "medium": _("Medium")}
    return [(level, names[level]) for level in LEVELS]


def _length_name(length: Length) -> str:
    if length.is_target:
        return _("To %(points)s points") % {"points": intcomma(length.number)}
    return ngettext("%(count)s deal", "%(count)s deals", length.number) % {"count": length.number}
