"""How a game went for one seat, in words."""

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.choices import MISSES_IN_A_DEAL, MISSES_IN_A_ROW
from games.models import Seat


def verdict(seat: Seat) -> str:
    """For a seat whose game is over, or who has left it."""
    if seat.game.is_annulled:
        return _("Annulled")
    if seat.left_at is None and seat.game.winner is None:
        return _("A draw")
    return _("You won") if has_won(seat) else _("You lost")


def has_won(seat: Seat) -> bool:
    return seat.left_at is None and seat.game.winner == seat.side


def payout(seat: Seat) -> str:
    if not seat.game.bet:
        return ""
    if seat.game.is_annulled:
        return _("The game was annulled, and its coins, points and ratings were undone.")
    coins = {"coins": intcomma(abs(seat.coins)), "points": intcomma(seat.points)}
    if seat.coins > 0:
        return (
            ngettext(
                "You are up %(coins)s coins, and earned %(points)s point.",
                "You are up %(coins)s coins, and earned %(points)s points.",
                seat.points,
            )
            % coins
        )
    return (
        _("You are down %(coins)s coins.") % coins if seat.coins else _("Your coins are as they were before the game.")
    )


def miss_warning(seat: Seat) -> str:
    """How near the seat is to losing its game by the clock."""
    if not seat.misses_in_a_row and seat.misses_in_deal < MISSES_IN_A_DEAL - 1:
        return ""
    left = min(MISSES_IN_A_ROW - seat.misses_in_a_row, MISSES_IN_A_DEAL - seat.misses_in_deal)
    message = ngettext(
        "If you miss %(count)s more turn, you forfeit the game.",
        "If you miss %(count)s more turns, you forfeit the game.",
        left,
    )
    return message % {"count": left}


def why_left(leaver: Seat, viewer: Seat | None) -> str:
    if leaver.was_removed:
        message = (
            _("A moderator took you out of the game.")
            if leaver == viewer
            else _("A moderator took %(name)s out of the game.")
        )
        return message % {"name": leaver.user}
    if leaver == viewer:
        return _("You missed too many turns.") if leaver.has_timed_out else _("You resigned.")
    message = _("%(name)s missed too many turns.") if leaver.has_timed_out else _("%(name)s resigned.")
    return message % {"name": leaver.user}
