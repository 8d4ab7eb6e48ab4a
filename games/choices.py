"""The settings that a game can have, with their names. Functions, so that no migration follows a change of words."""

from datetime import timedelta

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from buraco.bots import LEVELS
from buraco.rules import LENGTHS, MODES, Length

DEFAULT_MODE = "open-dirty"
LIVE = "live"
CLOCKS = {LIVE: timedelta(seconds=90), "1d": timedelta(days=1), "3d": timedelta(days=3), "7d": timedelta(days=7)}
# The miss that counts as leaving, and the level that plays for someone who is late or has left, or for a search.
MISSES_IN_A_ROW, MISSES_IN_A_DEAL = 3, 5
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
    live = _("Live: %(seconds)s seconds a turn") % {"seconds": CLOCKS[LIVE].seconds}
    return [
        (
            key,
            ngettext("%(days)s day a turn", "%(days)s days a turn", turn.days) % {"days": turn.days}
            if turn.days
            else live,
        )
        for key, turn in CLOCKS.items()
    ]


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


def _length_name(length: Length) -> str:
    if length.is_target:
        return _("To %(points)s points") % {"points": intcomma(length.number)}
    return ngettext("%(count)s deal", "%(count)s deals", length.number) % {"count": length.number}
