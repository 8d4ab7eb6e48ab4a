"""What a player is told of a game whose cards others play too: the daily deal, or a match's."""

from datetime import datetime

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games import archive
from games.models import Game
from games.models.daily import end_of


def daily_deadline(game: Game, now: datetime) -> datetime | None:
    """When a running attempt at today's deal stops counting. None for any other game."""
    if game.day is None or game.is_over or end_of(game.day) <= now:
        return None
    return end_of(game.day)


def advice_on_a_break(game: Game, now: datetime) -> str:
    """For someone who is about to resign a solo game."""
    if deadline := daily_deadline(game, now):
        message = _("If you only want a break, just leave. Your attempt counts if you finish it by %(deadline)s.")
        return message % {"deadline": date_format(timezone.localtime(deadline), _("l j F, H:i"))}
    if game.traits.is_in_match and archive.is_sealed(game, now):
        return _("You would come last in the match. If you only want a break, just leave, and finish before it ends.")
    return _("If you only want a break, just leave: the game will wait for you.")
