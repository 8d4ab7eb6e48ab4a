"""How a game went for one seat, in words."""

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.choices import CLOCKS, MISSES_IN_A_DEAL, MISSES_IN_A_ROW
from games.models import Game, Seat


def verdict(seat: Seat) -> str:
    """Won, lost, drawn, called off or annulled, for a player whose game is over or who has left it."""
    if seat.game.is_annulled:
        return _("Annulled")
    if seat.left_at is None and seat.game.is_called_off:
        return _("Called off")
    if seat.left_at is None and seat.game.traits.is_in_match:
        return _("You have finished")  # Someone who loses to the computer can still win the match.
    if seat.left_at is None and seat.game.winner is None:
        return _("A draw")
    return _("You won") if has_won(seat) else _("You lost")


def has_won(seat: Seat) -> bool:
    """Beating the computer in a match wins nothing by itself."""
    return seat.left_at is None and seat.game.winner == seat.side and not seat.game.traits.is_in_match


def payout(seat: Seat) -> str:
    """What the game did to the player's coins and points."""
    if not seat.game.bet:
        return ""
    if seat.game.is_annulled:
        return _("The game was annulled, and its coins, points and ratings were undone.")
    if seat.coins == 0:
        return _("Your coins are as they were before the game.")
    return gain_or_loss(seat.coins, seat.points)


def gain_or_loss(coins: int, points: int) -> str:
    if coins < 0:
        return _("You are down %(coins)s coins.") % {"coins": intcomma(-coins)}
    message = ngettext(
        "You are up %(coins)s coins, and earned %(points)s point.",
        "You are up %(coins)s coins, and earned %(points)s points.",
        points,
    )
    return message % {"coins": intcomma(coins), "points": intcomma(points)}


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


def why_called_off(game: Game) -> str:
    if game.outcome == Game.Outcome.STOPPED:
        return _("The game was stopped, and its score does not count.")
    if game.outcome == Game.Outcome.IDLE:
        return _("Nobody played for %(days)s days, so the game was called off.") % {
            "days": CLOCKS[game.clock].turn.days
        }
    return _("The players agreed to call the game off.")


def why_left(leaver: Seat, viewer: Seat | None) -> str:
    if leaver.was_removed and leaver.game.traits.is_organised:
        to_leaver = _("You were taken out of the game.")
        to_others = _("%(name)s was taken out of the game.")
    elif leaver.was_removed:
        to_leaver = _("A moderator took you out of the game.")
        to_others = _("A moderator took %(name)s out of the game.")
    elif leaver.has_timed_out:
        to_leaver = _("You missed too many turns.")
        to_others = _("%(name)s missed too many turns.")
    else:
        to_leaver = _("You resigned.")
        to_others = _("%(name)s resigned.")
    return to_leaver if leaver == viewer else to_others % {"name": leaver.user}
