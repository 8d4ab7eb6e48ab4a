"""The settings that a game can have, with their names.

The choices are functions, so that a change of words needs no migration.
"""

from dataclasses import dataclass
from datetime import timedelta

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from buraco.bots import LEVELS
from buraco.rules import LENGTHS, MODES, RULE_SETS, Length, Mode

_WARNING_SHARE = 1 / 5
_IDLE_WARNING = timedelta(days=7)


@dataclass(frozen=True)
class Clock:
    """How long a turn may take. Code asks these questions, and does not compare a clock's key."""

    turn: timedelta
    is_live: bool = False
    """Everyone stays at the table. Any other clock is a day clock: players come and go, and are sent notices."""
    stops_at_night: bool = False
    """It stands still during the mover's night."""
    is_timed: bool = True
    """If not, players see no clock and miss no turn, and `turn` is how long the game may lie idle."""

    @property
    def warning(self) -> timedelta:
        """With this much left, pages highlight the deadline, and a day clock sends its reminder."""
        return self.turn * _WARNING_SHARE if self.is_timed else _IDLE_WARNING

    @property
    def needs_private_table(self) -> bool:
        """Strangers are not matched without a clock, since either could tie up the other's stake."""
        return not self.is_timed


DEFAULT_MODE = "open-dirty"
LIVE = "live"
NO_CLOCK = "none"
CLOCKS = {
    LIVE: Clock(timedelta(seconds=90), is_live=True),
    "5m": Clock(timedelta(minutes=5), is_live=True),
    "4h": Clock(timedelta(hours=4), stops_at_night=True),
    "12h": Clock(timedelta(hours=12), stops_at_night=True),
    "1d": Clock(timedelta(days=1)),
    "3d": Clock(timedelta(days=3)),
    "7d": Clock(timedelta(days=7)),
    NO_CLOCK: Clock(timedelta(days=60), is_timed=False),
}
# For queries.
LIVE_CLOCKS = [key for key, clock in CLOCKS.items() if clock.is_live]
DAY_CLOCKS = [key for key, clock in CLOCKS.items() if not clock.is_live]
# Missing this many turns counts as leaving.
MISSES_IN_A_ROW = 3
MISSES_IN_A_DEAL = 5
# The level that plays for someone who is late or has left, and for a level whose search is not ready.
STAND_IN = "medium"


def modes() -> list[tuple[str, str]]:
    return [(key, mode.name) for key, mode in MODES.items()]


def rule_sets() -> list[tuple[str, str]]:
    """The modes, and the named rule sets."""
    return [*modes(), *((key, rule_set.name) for key, rule_set in RULE_SETS.items())]


def table_sizes() -> list[tuple[int, str]]:
    return [(2, _("Two players")), (4, _("Two pairs"))]


def seats() -> list[tuple[int, str]]:
    return list(enumerate((_("South"), _("East"), _("North"), _("West"))))


def lengths() -> list[tuple[int, str]]:
    """The usual ones. A game may also have any other target, so its own is named by `length_name`."""
    return [(length.number, length_name(length.number)) for length in LENGTHS]


def levels() -> list[tuple[str, str]]:
    names = {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard"), "expert": _("Expert")}
    return [(level, names[level]) for level in LEVELS]


def clocks() -> list[tuple[str, str]]:
    return [(key, _clock_name(clock)) for key, clock in CLOCKS.items()]


def public_clocks() -> list[tuple[str, str]]:
    """The clocks that a table in the lobby can have."""
    return [(key, name) for key, name in clocks() if not CLOCKS[key].needs_private_table]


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


def _clock_name(clock: Clock) -> str:
    turn = clock.turn
    if not clock.is_timed:
        return _("No clock")
    if clock.stops_at_night:
        return _("%(hours)s hours a turn, nights off") % {"hours": turn // timedelta(hours=1)}
    if turn.days:
        return ngettext("%(days)s day a turn", "%(days)s days a turn", turn.days) % {"days": turn.days}
    minutes, seconds = divmod(turn.seconds, 60)
    if seconds:
        return _("Live: %(seconds)s seconds a turn") % {"seconds": turn.seconds}
    return _("Live: %(minutes)s minutes a turn") % {"minutes": minutes}


def length_name(number: int) -> str:
    if Length(number).is_target:
        return _("To %(points)s points") % {"points": intcomma(number)}
    return ngettext("%(count)s deal", "%(count)s deals", number) % {"count": number}


def title_of(mode: Mode) -> str:
    """A mode's name where it heads a page, a row or a notice. Alone, “Closed” would read as a status."""
    if mode.title.startswith("Burraco"):
        return mode.name
    return _("%(mode)s Buraco") % {"mode": mode.name}
