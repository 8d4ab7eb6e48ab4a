"""Short labels that games and tables share."""

from typing import NamedTuple, Protocol

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _

from buraco.rules import MODES
from buraco.rules.sides import SIDES
from games.choices import title_of


class Pill(NamedTuple):
    """The status at the end of a row in a list."""

    text: str
    is_highlighted: bool = False


class HasTerms(Protocol):
    """A game, or a table that is waiting to become one."""

    @property
    def bet(self) -> int: ...
    @property
    def players(self) -> int: ...
    def get_clock_display(self) -> str: ...
    def get_length_display(self) -> str: ...
    def get_players_display(self) -> str: ...


def mode_title(key: object) -> str:
    return title_of(MODES[str(key)])


def has_pairs(players: int) -> bool:
    return players > len(SIDES)


def bet_in_words(bet: int) -> str:
    return _("%(bet)s coins") % {"bet": intcomma(bet)} if bet else _("No coins")


def terms_of(game: HasTerms) -> str:
    """The bet, clock and length in one line, and the number of players if they play in pairs."""
    terms = [bet_in_words(game.bet), game.get_clock_display(), game.get_length_display()]
    if has_pairs(game.players):
        terms.append(game.get_players_display())
    return " · ".join(terms)
