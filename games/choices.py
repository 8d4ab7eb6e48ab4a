"""The settings that a game can have, with their names.

The choices are functions, so that a change of words needs no migration.
"""

from datetime import timedelta

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from buraco.bots import LEVELS
from buraco.rules import LENGTHS, MODES, Length, Mode

DEFAULT_MODE = "open-dirty"
LIVE = "live"
CLOCKS = {LIVE: timedelta(seconds=90), "1d": timedelta(days=1), "3d": timedelta(days=3), "7d": timedelta(days=7)}
DAY_CLOCKS = [key for key in CLOCKS if key != LIVE]
# Missing this many turns counts as leaving.
MISSES_IN_A_ROW = 3
MISSES_IN_A_DEAL = 5
# The level that plays for someone who is late or has left, and for a level whose search is not ready.
STAND_IN = "medium"


def modes() -> list[tuple[str, str]]:
    return [(key, mode.name) for key, mode in MODES.items()]


def table_sizes() -> list[tuple[int, str]]:
    return [(2, _("Two players")), (4, _("Two pairs"))]


def seats() -> list[tuple[int, str]]:
    return list(enumerate((_("South"), _("East"), _("North"), _("West"))))


def lengths() -> list[tuple[int, str]]:
    return [(length.number, _length_name(length)) for length in LENGTHS]


def levels() -> list[tuple[str, str]]:
    names = {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard"), "expert": _("Expert")}
    return [(level, names[level]) for level in LEVELS]


def clocks() -> list[tuple[str, str]]:
    return [(key, _clock_name(turn)) for key, turn in CLOCKS.items()]


def phrases() -> list[tuple[str, str]]:
    """The chat's presets. A line stores the key, so that each reader gets it in their own language."""
    return [
        ("hello", _("Hello!")),
        ("luck", _("Good luck!")),
        ("well-played", _("Well played!")),
        ("oops", _("Oops!")),
        ("thanks", _("Thank you!")),
        ("good-game", _("Good game!")),
    ]


def _clock_name(turn: timedelta) -> str:
    if turn.days:
        return ngettext("%(days)s day a turn", "%(days)s days a turn", turn.days) % {"days": turn.days}
    return _("Live: %(seconds)s seconds a turn") % {"seconds": turn.seconds}


def _length_name(length: Length) -> str:
    if length.is_target:
        return _("To %(points)s points") % {"points": intcomma(length.number)}
    return ngettext("%(count)s deal", "%(count)s deals", length.number) % {"count": length.number}


def title_of(mode: Mode) -> str:
    """A mode's name where it heads a page, a row or a notice. Alone, “Closed” would read as a status."""
    if mode.title.startswith("Burraco"):
        return mode.name
    return _("%(mode)s Buraco") % {"mode": mode.name}
